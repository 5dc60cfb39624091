title: Entering or leaving the stronghold takes one territory of a move's range
cites:
  - mobile-stronghold.enter: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, fremen: 11, atreides: 14}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: hagga-basin@13
branches:
  Suboids reach the territory outside and no further:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: polar-sink}
      refused: [movement.on-foot, ixians.cyborgs.movement, mobile-stronghold.enter]
    - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: hagga-basin@12}
    - expect:
        public: {board.hagga-basin@12.ixians: 2}
  a Cyborg goes one further:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: sietch-tabr}
      refused: [movement.on-foot, ixians.cyborgs.movement, mobile-stronghold.enter]
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: plastic-basin@14}
    - expect:
        public: {board.plastic-basin.ixians: {elite: 1}}
  the Fremen enter from a neighbour, and from no further:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: plastic-basin@14}
    - fremen move: {forces: 2, from: sietch-tabr, to: hidden-mobile-stronghold}
      refused: [movement.on-foot, fremen.movement, mobile-stronghold.enter]
    - fremen move: {forces: 2, from: plastic-basin@14, to: hidden-mobile-stronghold}
    - expect:
        public: {board.hidden-mobile-stronghold.fremen: 2}
  ornithopters enter from two territories away, and not from three:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: imperial-basin@10}
    - atreides move: {forces: 2, from: arrakeen, to: hidden-mobile-stronghold}
      refused: [movement.ornithopters, mobile-stronghold.enter]
    - atreides move: {forces: 2, from: imperial-basin@10, to: hidden-mobile-stronghold}
    - expect:
        public: {board.hidden-mobile-stronghold.atreides: 2}
