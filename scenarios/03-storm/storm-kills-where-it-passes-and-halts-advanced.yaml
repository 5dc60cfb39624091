title: The storm kills on sand in each sector that it enters, and not one sector further (Advanced)
cites:
  - storm.kills-forces: rulebook p7
  - storm.direction: rulebook p7
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14, fremen: 17}  # with the Fremen, the storm deck is used under any ruling
  deal:
    storm: [3]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 2, elite: 1}, to: meridian@2}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: harg-pass@4}
  - atreides move: {forces: 1, from: harg-pass@4, to: harg-pass@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: cielago-east@3}
  - until: {turn: 2, phase: storm}
  - until: spice-blow
  - expect:
      public:
        storm: 4
        board.meridian.emperor: 0
        board.cielago-east.harkonnen: 0
        board.harg-pass@4.atreides: 0
        board.harg-pass@5.atreides: 1
        factions.emperor.tanks: {regular: 2, elite: 1}
        factions.harkonnen.tanks: 4
        factions.atreides.tanks: 2
        factions.atreides.reserves: 7
