title: When Sandtrout has stopped Thumper's worm, a Shai-Hulud drawn next devours on pile A, and is no further worm
cites:
  - sandtrout.called-worms
  - sandtrout.second-worm: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {atreides: [thumper]}
  spice: [sihaya-ridge, red-chasm, old-gap, sandtrout, broken-land, shai-hulud, hagga-basin]
steps:
  - until: {turn: 3, phase: spice-blow}
  - atreides thumper
  - fremen send-worm: broken-land
    refused: [sandtrout.second-worm, fremen.extra-worms]
  - expect:
      public: {prompt.name: nexus, sandtrout: none, board: {old-gap.emperor: 0, broken-land.spice: 8, hagga-basin.spice: 6}}
