title: Baliset may be played in answer to a move, which then does not happen
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: basic
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
  - choam baliset: {against: atreides, in: old-gap}
  - expect:
      public: {board.old-gap.atreides: 0, board.arrakeen.atreides: 10}
