title: The one element asked for is shown to the Atreides alone and must then be played
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, snooper]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  the leader:
    - atreides prescience: leader
    - harkonnen disclose: beast-rabban
    - expect:
        atreides: {battle.plans.harkonnen: {leader: beast-rabban, dial: hidden, weapon: hidden, defense: hidden}}
        emperor: {battle.plans.harkonnen.leader: hidden}
    - harkonnen plan: {leader: feyd-rautha}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: beast-rabban}
  the weapon:
    - atreides prescience: weapon
    - harkonnen disclose: crysknife
    - expect:
        atreides: {battle.plans.harkonnen: {leader: hidden, dial: hidden, weapon: crysknife, defense: hidden}}
        public: {battle.plans.harkonnen.weapon: hidden}
    - harkonnen plan: {leader: feyd-rautha}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  the defense:
    - atreides prescience: defense
    - harkonnen disclose: snooper
    - expect:
        atreides: {battle.plans.harkonnen: {leader: hidden, dial: hidden, weapon: hidden, defense: snooper}}
    - harkonnen plan: {leader: feyd-rautha}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
  the dial:
    - atreides prescience: dial
    - harkonnen disclose: 3
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, dial: 4}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, dial: 3}
    - expect:
        atreides: {battle.plans.harkonnen: {leader: hidden, dial: 3, weapon: hidden, defense: hidden}}
