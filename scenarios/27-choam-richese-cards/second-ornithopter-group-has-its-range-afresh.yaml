title: A first group that enters a city gives the second ornithopters, and forces that it joins may still move
cites:
  - ornithopter.two-groups
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arsunt@11}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - emperor ornithopter: two-groups
branches:
  the first group takes a city:
    - emperor move: {forces: 1, from: arsunt, to: carthag}
    - emperor move: {forces: 1, from: polar-sink, to: sietch-tabr}
    - expect:
        public: {board.carthag.emperor: 1, board.sietch-tabr.emperor: 1}
  the first group joins the second:
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
    - emperor move: {forces: 3, from: arsunt, to: carthag}
      refused: ornithopter.two-groups
    - emperor move: {forces: 2, from: arsunt, to: carthag}
    - expect:
        public: {board.carthag.emperor: 2, board.arsunt.emperor: 1}
