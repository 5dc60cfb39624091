title: An opponent with no cards still answers Prescience, and that uses the question up
cites:
  - atreides.prescience.none-answer: rulebook p17
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [hajr]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: rim-wall-west}
  - emperor move: {forces: 2, from: rim-wall-west, to: basin}
  - emperor hajr
  - emperor move: {forces: 2, from: basin, to: old-gap@9}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
  - until: battle
  - emperor fight: {in: old-gap, against: atreides}
branches:
  weapon:
    - atreides prescience: weapon
    - emperor disclose: none
    - expect:
        public: {prompt.name: plan}
        atreides: {battle.plans.emperor: {weapon: none, defense: hidden}}
  defense:
    - atreides prescience: defense
    - emperor disclose: none
    - expect:
        public: {prompt.name: plan}
        atreides: {battle.plans.emperor: {defense: none, weapon: hidden}}
