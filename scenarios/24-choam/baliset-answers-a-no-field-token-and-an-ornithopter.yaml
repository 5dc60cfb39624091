title: Baliset answers the move of a No-Field token, and either use of the Ornithopter card
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, richese: 14}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: atreides}
branches:
  one group:
    - atreides ornithopter: one-group
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
    - choam baliset: {against: atreides, in: old-gap}
    - atreides move: {forces: 3, from: arrakeen, to: polar-sink}
    - expect:
        public: {board.old-gap.atreides: 0, board.polar-sink.atreides: 3}
  the second of two groups:
    - atreides ornithopter: two-groups
    - atreides move: {forces: 2, from: arrakeen, to: rim-wall-west}
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
    - choam baliset: {against: atreides, in: old-gap}
    - atreides move: {forces: 3, from: arrakeen, to: polar-sink}
    - expect:
        public: {board.rim-wall-west.atreides: 2, board.old-gap.atreides: 0, board.polar-sink.atreides: 3}
  a token:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: imperial-basin@10}
    - richese move: {no-field: true, from: imperial-basin@10, to: old-gap@10}
    - choam baliset: {against: richese, in: old-gap}
    - expect:
        public: {factions.richese.no-field: {at: imperial-basin@10, value: hidden}}
