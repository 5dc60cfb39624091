title: The Fremen survive Thumper's worm and ride it, unless a Karama lets it devour them
cites:
  - thumper.effect: faq-2020 p8
  - fremen.worm-ride: rulebook p16
  - karama.cancel.worm-immunity: faq-2020 p7
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  hands: {fremen: [thumper], emperor: [karama]}
  spice: [the-great-flat, hagga-basin]
steps:
  - fremen thumper
branches:
  they ride:
    - until: {prompt: nexus}
    - until: {prompt: ride}
    - fremen ride: {forces: 2, from: the-great-flat, to: carthag}
    - expect:
        public: {board.carthag.fremen: 2, board.the-great-flat.spice: 0}
  a karama:
    - emperor karama: {cancel: worm-immunity}
    - expect:
        fremen: {tanks: 2}
