title: The stronghold is off the map until the first storm has moved, and must then be placed, once
cites:
  - mobile-stronghold.place: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
branches:
  not in set-up:
    - until: {prompt: keep-card}
    - ixians place-stronghold: wind-pass@15
      refused: mobile-stronghold.place
    - expect:
        public: {mobile-stronghold: none, board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}}
  not before the dials:
    - until: {prompt: dial}
    - ixians place-stronghold: wind-pass@15
      refused: mobile-stronghold.place
  a storm that goes right round harms nobody inside:
    - until: {prompt: dial}
    - ixians dial: 20
    - emperor dial: 2
    - expect:
        public:
          storm: 5  # 1 + 22 - 18
          mobile-stronghold: none
          prompt: {name: place-stronghold, factions: [ixians]}
          board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}
  play waits for it:
    - until: {prompt: place-stronghold}
    - ixians claim-charity:
      refused: game.out-of-turn
    - expect:
        public: {phase: storm, prompt.name: place-stronghold}
  not twice:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: wind-pass@15
    - ixians place-stronghold: polar-sink
      refused: mobile-stronghold.place
  not again on turn 2:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: wind-pass@15
    - until: {turn: 2, phase: storm}
    - ixians place-stronghold: polar-sink
      refused: mobile-stronghold.place
    - until: spice-blow
    - expect:
        public: {mobile-stronghold: wind-pass@15}
