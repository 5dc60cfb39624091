title: With the ruling public, everyone hears the answer to Prescience, and no more of the plan
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  rulings: {prescience-audience: public}
  deal:
    hands: {harkonnen: [crysknife, snooper]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  the weapon:
    - atreides prescience: weapon
    - harkonnen disclose: crysknife
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: snooper}
    - expect:
        emperor: {battle.plans.harkonnen: {leader: hidden, dial: hidden, weapon: crysknife, defense: hidden}}
        public: {battle.plans.harkonnen.weapon: crysknife}
  the dial:
    - atreides prescience: dial
    - harkonnen disclose: 3
    - expect:
        public: {battle.plans.harkonnen: {leader: hidden, dial: 3}}
