title: Sandtrout drawn to pile A stops a worm on pile B, and that pile's blow is the one doubled
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  spice: [sihaya-ridge, red-chasm, sandtrout, hagga-basin, shai-hulud, broken-land, funeral-plain]
steps:
  - until: {turn: 3, phase: charity}  # idle play would fail at a Nexus
  - expect:
      public: {sandtrout: none, board: {hagga-basin.spice: 6, broken-land.spice: 16, funeral-plain.spice: 6}}
