title: The Fremen may place the worm that follows Thumper's although Thumper's found neither forces nor spice
cites:
  - thumper.next-worm: faq-2020 p8
  - fremen.extra-worms: rulebook p16
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {atreides: [thumper]}
  spice: [cielago-south, red-chasm, shai-hulud, hagga-basin]
  storm: [2]
steps:
  - expect:
      public: {board.cielago-south.spice: 0}  # the storm has swept it
  - atreides thumper
  - fremen send-worm: old-gap
  - expect:
      public: {prompt.name: nexus, board.old-gap.emperor: 0}
