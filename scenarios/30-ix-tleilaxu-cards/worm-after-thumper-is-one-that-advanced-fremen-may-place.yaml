title: A Shai-Hulud drawn straight after Thumper is a further worm, which the Advanced Fremen may place
cites:
  - thumper.next-worm: faq-2020 p8
  - fremen.extra-worms: rulebook p16
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {atreides: [thumper]}
  spice: [sihaya-ridge, the-great-flat, shai-hulud, hagga-basin]
branches:
  they place it:
    - atreides thumper
    - fremen send-worm: old-gap
    - expect:
        public: {board.old-gap.emperor: 0, board.sihaya-ridge.spice: 0, board.hagga-basin.spice: 6}
  they do not:
    - atreides thumper
    - expect:
        public: {prompt.name: nexus, board.old-gap.emperor: 2, board.the-great-flat.spice: 6}
  without thumper it is the first worm:
    - fremen send-worm: old-gap
      refused: fremen.extra-worms
