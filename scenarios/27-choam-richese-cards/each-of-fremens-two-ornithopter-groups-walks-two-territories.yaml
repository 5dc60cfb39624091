title: Each of the Fremen's two Ornithopter groups walks two territories
cites:
  - ornithopter.two-groups
start:
  game: [basic, advanced]
  factions: {fremen: 8, richese: 11, emperor: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - fremen bid: 1
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: polar-sink}
  - fremen ornithopter: two-groups
  - fremen move: {forces: 3, from: sietch-tabr, to: polar-sink}
    refused: [movement.on-foot, fremen.movement, ornithopter.two-groups]
  - fremen move: {forces: 3, from: sietch-tabr, to: hagga-basin@13}
  - fremen move: {forces: 2, from: polar-sink, to: carthag}
  - expect:
      public: {board.hagga-basin.fremen: 3, board.carthag.fremen: 2}
