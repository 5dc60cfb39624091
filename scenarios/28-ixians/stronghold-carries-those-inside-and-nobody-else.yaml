title: The stronghold carries those inside, leaves those outside, and uses up nobody's move
cites:
  - mobile-stronghold.move.passengers
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: wind-pass@15}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: the-great-flat}
  - until: {turn: 2, prompt: move-stronghold}
branches:
  past a rival, and the Ixians move on:
    - ixians move-stronghold: {route: [the-great-flat, plastic-basin@14]}
    - expect:
        public:
          board.hidden-mobile-stronghold: {ixians: {regular: 1, elite: 3}, emperor: 0}
          board.wind-pass.ixians: 2
          board.the-great-flat.emperor: 3
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.ixians: {elite: 1}}
  to a rival, with no battle:
    - ixians move-stronghold: {route: [the-great-flat]}
    - until: mentat
    - expect:
        public: {battle: none, board.the-great-flat: {emperor: 3, ixians: 0}}
  the old door is gone:
    - ixians move-stronghold: {route: [the-great-flat, plastic-basin@14]}
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 2, from: wind-pass@15, to: hidden-mobile-stronghold}
      refused: [movement.on-foot, ixians.cyborgs.movement, mobile-stronghold.enter]
