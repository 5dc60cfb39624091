title: A worm drawn straight after the stopped one devours in the last territory and brings a Nexus, and nothing is doubled
cites:
  - sandtrout.second-worm: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  spice: [old-gap, sandtrout, shai-hulud, shai-hulud, hagga-basin, broken-land]
steps:
  - until: {prompt: nexus}
  - expect:
      public: {sandtrout: none, board.old-gap: {emperor: 0, spice: 0}, board.hagga-basin.spice: 6}
  - until: {turn: 3, phase: charity}
  - expect:
      public: {board.broken-land.spice: 8}
