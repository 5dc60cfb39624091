title: Under always-adds Kulon lengthens either use of the Ornithopter card by one territory, whichever is played first
cites:
  - ornithopter.three-territories
  - ornithopter.two-groups
  - choam.worthless.kulon: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, richese: 11}
  rulings: {ornithopter-with-kulon: always-adds}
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
  kulon first:
    - choam kulon
    - choam ornithopter: one-group
    - choam move: {forces: 1, from: sietch-tabr, to: the-minor-erg@7}  # five territories
      refused: ornithopter.three-territories
    - choam move: {forces: 1, from: sietch-tabr, to: false-wall-east@7}
    - expect:
        public: {board.false-wall-east.choam: 1}
  kulon second:
    - choam ornithopter: one-group
    - choam kulon
    - choam move: {forces: 1, from: sietch-tabr, to: false-wall-east@7}
    - expect:
        public: {board.false-wall-east.choam: 1}
  without kulon:
    - choam ornithopter: one-group
    - choam move: {forces: 1, from: sietch-tabr, to: false-wall-east@7}
      refused: ornithopter.three-territories
  two groups:
    - choam kulon
    - choam ornithopter: two-groups
    - choam move: {forces: 1, from: sietch-tabr, to: hagga-basin@13}
    - choam move: {forces: 1, from: sietch-tabr, to: funeral-plain}
    - expect:
        public: {board.hagga-basin.choam: 1, board.funeral-plain.choam: 1}
