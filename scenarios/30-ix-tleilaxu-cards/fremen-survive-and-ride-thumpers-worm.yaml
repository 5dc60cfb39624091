title: The Fremen survive Thumper's worm and ride it, unless a Karama lets it devour them
cites:
  - thumper.effect
  - fremen.worm-ride
  - karama.cancel.worm-immunity
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  hands: {fremen: [thumper], emperor: [karama]}
  spice: [the-great-flat, hagga-basin]
steps:
  - fremen thumper
branches:
  they ride:
    - until: {prompt: ride}
    - fremen ride: {forces: 2, from: the-great-flat, to: carthag}
    - expect:
        public: {board.carthag.fremen: 2, board.the-great-flat.spice: 0}
  a karama:
    - emperor karama: {cancel: worm-immunity}
    - expect:
        fremen: {tanks: 2}
