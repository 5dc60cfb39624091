title: Under individuals-only allies neither add their strongholds nor share a victory by default
cites:
  - victory.default-most-strongholds: rulebook p23
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  turns: 2
  rulings: {default-victory-allies: individuals-only}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
branches:
  one and none against one:
    - until: game-over
    - expect:
        public: {winners: [atreides, harkonnen], victory: default}
  one and one against two:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [harkonnen], victory: default}
