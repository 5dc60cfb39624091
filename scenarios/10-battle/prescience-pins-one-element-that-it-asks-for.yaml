title: Prescience pins the one element that it asks for, and no other
cites:
  - battle.unfixed-elements: rulebook p23
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  the dial:
    - atreides prescience: dial
    - harkonnen disclose: 1
    - harkonnen plan: {leader: umman-kudu, dial: 1, weapon: crysknife, defense: shield}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: harkonnen}
        atreides: {dead-leaders: [thufir-hawat]}
  no weapon:
    - atreides prescience: weapon
    - harkonnen disclose: none
    - harkonnen plan: {leader: feyd-rautha, dial: 2, defense: shield}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: harkonnen, battle.plans.harkonnen.defense: shield}
  no defense:
    - atreides prescience: defense
    - harkonnen disclose: none
    - harkonnen plan: {leader: umman-kudu, weapon: crysknife}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: harkonnen}
        atreides: {dead-leaders: [thufir-hawat]}
