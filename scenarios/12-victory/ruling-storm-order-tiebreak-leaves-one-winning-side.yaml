title: Under storm-order-tiebreak allies count together, and a tie goes to the side with the member earliest in storm order
cites:
  - victory.default-most-strongholds: rulebook p23
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  turns: 2
  rulings: {default-victory-allies: storm-order-tiebreak}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  a tie without allies:
    - until: game-over
    - expect:
        public: {winners: [harkonnen], victory: default}
  an ally with no stronghold is earliest:
    - atreides ally: emperor
    - emperor ally: atreides
    - until: game-over
    - expect:
        public: {winners: [atreides, emperor], victory: default}
  no tie:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [atreides], victory: default}
