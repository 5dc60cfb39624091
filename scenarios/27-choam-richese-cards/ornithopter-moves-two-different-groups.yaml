title: The Ornithopter card moves two groups at their normal range, and no force in both
cites:
  - ornithopter.two-groups
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: polar-sink}
  - emperor ornithopter: two-groups
  - emperor move: {forces: 1, from: polar-sink, to: carthag}
    refused: [movement.on-foot, ornithopter.two-groups]
  - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
branches:
  a second group from the same territory, and no third:
    - emperor move: {forces: 1, from: polar-sink, to: harg-pass@4}
    - expect:
        public: {board.arsunt.emperor: 1, board.harg-pass.emperor: 1, board.polar-sink.emperor: 1}
        emperor: {hand: [kulon]}
    - emperor move: {forces: 1, from: polar-sink, to: wind-pass@15}
      refused: [movement.one-group, ornithopter.two-groups]
  not the same force:
    - emperor move: {forces: 1, from: arsunt, to: carthag}
      refused: ornithopter.two-groups
