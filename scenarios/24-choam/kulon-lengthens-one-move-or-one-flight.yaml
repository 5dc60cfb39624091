title: Kulon lengthens both groups of an Ornithopter flight, but not a second move by Hajr
cites:
  - choam.worthless.kulon: choam-richese p7
  - ornithopter.two-groups
  - card.hajr: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, richese: 14}
  deal:
    hands: {choam: [kulon]}
    treachery: [hajr]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - choam bid: 1
  - emperor pass
  - richese pass
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: polar-sink}
  - choam kulon
  - until: {prompt: shipment}
    without: ornithopter-with-kulon
branches:
  two groups by the ornithopter card:
    - choam ornithopter: two-groups
      applies: ornithopter-with-kulon
    - choam move: {forces: 1, from: polar-sink, to: tsimpo@12}  # two territories
    - choam move: {forces: 1, from: polar-sink, to: carthag}
    - expect:
        public: {board.tsimpo.choam: 1, board.carthag.choam: 1}
  a second move by hajr:
    - choam move: {forces: 1, from: polar-sink, to: tsimpo@12}
    - choam hajr
    - choam move: {forces: 1, from: polar-sink, to: carthag}
      refused: movement.on-foot
    - choam move: {forces: 1, from: polar-sink, to: arsunt@11}
    - expect:
        public: {board.tsimpo.choam: 1, board.arsunt.choam: 1}
