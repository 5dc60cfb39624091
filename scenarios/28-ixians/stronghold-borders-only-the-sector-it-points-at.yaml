title: The stronghold is reached through its own sector alone, so a storm in the same territory can cut it off
cites:
  - mobile-stronghold.territory
  - mobile-stronghold.enter: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {emperor: 2, ixians: 5}
steps:
  - until: {prompt: dial}
  - emperor dial: 15
  - ixians dial: 0  # 1 + 15 = 16
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {phase: shipment, faction: emperor}
branches:
  from another sector on its side of the storm:
    - emperor ship: {forces: 2, to: wind-pass@14}
    - emperor move: {forces: 2, from: wind-pass@14, to: hidden-mobile-stronghold}
    - expect:
        public: {board.hidden-mobile-stronghold.emperor: 2, board.wind-pass.emperor: 0}
  not from beyond the storm:
    - emperor ship: {forces: 2, to: wind-pass@17}
    - emperor move: {forces: 2, from: wind-pass@17, to: hidden-mobile-stronghold}
      refused: [movement.storm, storm.obstruction, mobile-stronghold.enter]
  not out to beyond the storm:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: wind-pass@17}
      refused: [movement.storm, storm.obstruction, mobile-stronghold.enter]
  not from a neighbour of its sector:
    - emperor ship: {forces: 2, to: the-great-flat}
    - emperor move: {forces: 2, from: the-great-flat, to: hidden-mobile-stronghold}
      refused: [movement.on-foot, mobile-stronghold.enter]
