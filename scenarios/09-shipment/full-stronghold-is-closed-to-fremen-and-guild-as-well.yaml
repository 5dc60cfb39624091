title: A full stronghold is closed to the Fremen and the Guild as well
cites:
  - shipment.stronghold-limit: rulebook p9
  - movement.stronghold-limit: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {emperor: 5, atreides: 8, fremen: 11, guild: 14}
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: sietch-tabr}
    refused: shipment.stronghold-limit
  - fremen ship: {forces: 1, to: plastic-basin@14}
  - fremen move: {forces: 1, from: plastic-basin@14, to: sietch-tabr}
    refused: movement.stronghold-limit
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: sietch-tabr}
    refused: shipment.stronghold-limit
  - guild ship: {forces: 1, from: tueks-sietch, to: sietch-tabr}
    refused: shipment.stronghold-limit
