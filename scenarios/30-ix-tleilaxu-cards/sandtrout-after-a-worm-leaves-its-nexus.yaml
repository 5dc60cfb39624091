title: Sandtrout drawn after a worm leaves that worm's Nexus, and an alliance made there outlasts the worm that it stops
cites:
  - sandtrout.waits
  - sandtrout.stops-worm: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  spice: [old-gap, shai-hulud, sandtrout, hagga-basin, shai-hulud, broken-land]
steps:
  - until: {prompt: nexus}
  - expect:
      public: {sandtrout: waiting, board.old-gap.emperor: 0, board.hagga-basin.spice: 6}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {turn: 3, phase: charity}
  - expect:
      public: {sandtrout: none, factions.emperor.ally: atreides, board.broken-land.spice: 16}
