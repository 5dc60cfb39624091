title: Fremen walk two territories through a rival or into a stronghold, and fly three but not four
cites:
  - fremen.movement: rulebook p16
start:
  game: [basic, advanced]
  factions: {guild: 8, fremen: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: tsimpo@12}
  - until: {phase: shipment, faction: fremen}
branches:
  through a rival:
    - fremen ship: {forces: 2, to: plastic-basin@12}
    - fremen move: {forces: 2, from: plastic-basin, to: imperial-basin@11}
    - expect:
        public: {board.imperial-basin.fremen: 2}
  with a city:
    - fremen ship: {forces: 2, to: polar-sink}
    - fremen move: {forces: 2, from: polar-sink, to: arrakeen}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen move: {forces: 2, from: sietch-tabr, to: arrakeen}
      refused: movement.ornithopters
    - fremen move: {forces: 2, from: sietch-tabr, to: imperial-basin@11}
    - expect:
        public: {board.imperial-basin.fremen: 2}
