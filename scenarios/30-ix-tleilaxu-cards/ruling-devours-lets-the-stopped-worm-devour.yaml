title: Under the ruling devours the worm that Sandtrout stops still devours, with no Nexus and a doubled blow
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
rulings: {sandtrout-worm-devours: devours}
deal:
  spice: [old-gap, sandtrout, shai-hulud, hagga-basin]
steps:
  - until: charity  # idle play would fail at a Nexus
  - expect:
      public: {sandtrout: none, board.old-gap: {emperor: 0, spice: 0}, board.hagga-basin.spice: 12}
      emperor: {tanks: 2}
