title: The Ornithopter card may be used for the second move that Hajr gives
cites:
  - ornithopter.three-territories
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11}
  deal:
    hands: {emperor: [hajr]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: polar-sink}
  - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
  - emperor hajr
  - emperor ornithopter: one-group
  - emperor move: {forces: 1, from: polar-sink, to: sietch-tabr}
  - expect:
      public: {board.sietch-tabr.emperor: 1}
      emperor: {hand: []}
  - emperor move: {forces: 1, from: arsunt, to: carthag}
    refused: movement.one-group
