title: Under the ruling harmless the worm that Sandtrout stops leaves forces and spice where they are
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
rulings: {sandtrout-worm-devours: harmless}
deal:
  spice: [old-gap, sandtrout, shai-hulud, hagga-basin]
steps:
  - until: charity  # idle play would fail at a Nexus
  - expect:
      public: {sandtrout: none, board.old-gap: {emperor: 2, spice: 2}}
