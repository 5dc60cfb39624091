title: Of three worms after Sandtrout the first is stopped, the second devours and the Advanced Fremen may place the third
cites:
  - sandtrout.second-worm: ix-tleilaxu p11
  - fremen.extra-worms: rulebook p16
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  spice: [sihaya-ridge, red-chasm, sandtrout, shai-hulud, shai-hulud, shai-hulud, hagga-basin]
steps:
  - fremen send-worm: old-gap
  - expect:
      public: {prompt.name: nexus, board: {sihaya-ridge.spice: 0, old-gap.emperor: 0, hagga-basin.spice: 6}}
