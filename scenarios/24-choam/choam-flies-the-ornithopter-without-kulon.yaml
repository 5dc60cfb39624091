title: CHOAM flies three territories with the Ornithopter card, and no ruling on Kulon is needed
cites:
  - ornithopter.three-territories
start:
  game: basic
  factions: {choam: 8, richese: 11}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: polar-sink}
  - choam ornithopter: one-group
    without: [ornithopter-with-kulon]
  - choam move: {forces: 1, from: polar-sink, to: sietch-tabr}
    without: [ornithopter-with-kulon]
  - expect:
      public: {board.sietch-tabr.choam: 1}
