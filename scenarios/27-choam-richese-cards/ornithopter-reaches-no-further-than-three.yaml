title: The Ornithopter card's move is three territories at most, even with Kulon
cites:
  - ornithopter.three-territories
start:
  game: [basic, advanced]
  factions: {choam: 8, richese: 11}
  deal:
    hands: {choam: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: sietch-tabr}
branches:
  alone:
    - choam ornithopter: one-group
    - choam move: {forces: 1, from: sietch-tabr, to: false-wall-east@7}
      refused: ornithopter.three-territories
    - choam move: {forces: 1, from: sietch-tabr, to: polar-sink}
    - expect:
        public: {board.polar-sink.choam: 1}
  with kulon:
    - choam kulon
    - choam ornithopter: one-group
    - choam move: {forces: 1, from: sietch-tabr, to: false-wall-east@7}
      refused: ornithopter.three-territories
  kulon lengthens both moves of two groups:
    - choam kulon
    - choam ornithopter: two-groups
    - choam move: {forces: 1, from: sietch-tabr, to: hagga-basin@13}
    - choam move: {forces: 1, from: sietch-tabr, to: funeral-plain}
    - expect:
        public: {board.hagga-basin.choam: 1, board.funeral-plain.choam: 1}
