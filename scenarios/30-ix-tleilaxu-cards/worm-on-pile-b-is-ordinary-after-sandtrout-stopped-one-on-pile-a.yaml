title: After Sandtrout has stopped the worm of pile A, that pile's blow stays doubled and a worm on pile B acts as usual
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  spice: [sihaya-ridge, old-gap, sandtrout, shai-hulud, hagga-basin, shai-hulud, broken-land]
steps:
  - until: {prompt: nexus}
  - expect:
      public: {board: {old-gap.emperor: 0, hagga-basin.spice: 12, broken-land.spice: 8}}
