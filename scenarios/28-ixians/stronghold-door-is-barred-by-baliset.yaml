title: Baliset in the territory outside bars the way into the stronghold, and in the stronghold bars only that
cites:
  - mobile-stronghold.enter: ix-tleilaxu p9
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, ixians: 11, atreides: 14}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: imperial-basin@10
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: imperial-basin@10}
branches:
  CHOAM is outside:
    - until: {phase: shipment, faction: atreides}
    - choam baliset: {against: atreides, in: imperial-basin}
    - atreides move: {forces: 2, from: arrakeen, to: hidden-mobile-stronghold}
      refused: [choam.worthless.baliset, choam.worthless.baliset-passing-through]
  CHOAM is inside:
    - choam move: {forces: 1, from: imperial-basin@10, to: hidden-mobile-stronghold}
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {phase: shipment, faction: atreides}
    - choam baliset: {against: atreides, in: imperial-basin}
      refused: choam.worthless.baliset
    - choam baliset: {against: atreides, in: hidden-mobile-stronghold}
    - atreides move: {forces: 2, from: arrakeen, to: hidden-mobile-stronghold}
      refused: choam.worthless.baliset
    - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin.atreides: 2}
