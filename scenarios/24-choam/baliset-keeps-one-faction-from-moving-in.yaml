title: Baliset bars one faction's moves into one CHOAM territory for the phase, but not its shipment
cites:
  - choam.worthless.baliset: choam-richese p7
  - choam.worthless.effect-instead: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: imperial-basin@10}
  - choam baliset: {against: atreides, in: imperial-basin}
  - choam done
  - expect:
      choam: {spice: 6, hand: []}  # 2 + 6 - 2
      public: {discards.treachery: baliset}
branches:
  the move is refused in every sector:
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
      refused: choam.worthless.baliset
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@9}
      refused: choam.worthless.baliset
  shipping there is allowed:
    - atreides ship: {forces: 1, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin.atreides: 1}
  moving elsewhere is allowed:
    - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
    - expect:
        public: {board.old-gap.atreides: 1}
  another faction may move in:
    - atreides done
    - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
    - expect:
        public: {board.imperial-basin.harkonnen: 1}
  the bar is gone next turn:
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin.atreides: 1}
