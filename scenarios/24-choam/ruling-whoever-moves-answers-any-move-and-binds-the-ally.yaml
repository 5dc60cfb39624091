title: Under the ruling whoever-moves Baliset withdraws a move whichever faction it names, and closes the way through
cites:
  - choam.worthless.baliset: choam-richese p7
  - choam.worthless.baliset-passing-through
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  rulings: {baliset-scope: whoever-moves}
  deal:
    hands: {choam: [baliset], harkonnen: [karama, shield]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: imperial-basin@10}
  - choam done
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - choam baliset: {against: harkonnen, in: imperial-basin}
branches:
  the move is withdrawn:
    - expect:
        public: {board.imperial-basin.atreides: 0, board.arrakeen.atreides: 10}
    - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
      refused: choam.worthless.baliset-passing-through
  a karama stops it for everyone:
    - harkonnen karama: {cancel: choam-treachery}
    - atreides done
    - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
    - expect:
        public: {board.imperial-basin: {atreides: 1, harkonnen: 1}}
