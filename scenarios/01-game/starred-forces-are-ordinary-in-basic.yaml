title: In the Basic game the Emperor and the Fremen have twenty forces all alike
cites:
  - components.starred-forces-basic
start:
  game: basic
  factions: {emperor: 8, fremen: 11}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 9, elite: 1}}
    refused: [components.starred-forces-basic, setup.stage.forces.fremen]
  - fremen place: {sietch-tabr: 10}
  - expect:
      public: {factions.emperor.reserves: 20, factions.fremen.reserves: 10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 1}, to: arrakeen}
    refused: components.starred-forces-basic
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 10, to: sietch-tabr}
  - expect:
      public: {board.sietch-tabr.fremen: 20, factions.fremen.reserves: 0}
