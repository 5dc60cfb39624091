title: Where one Nexus follows both piles, a worm that Sandtrout stops on pile B leaves the one that is due from pile A
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
rulings: {double-blow-nexus: once-at-end}
deal:
  spice: [sihaya-ridge, red-chasm, shai-hulud, hagga-basin, sandtrout, shai-hulud, broken-land]
steps:
  - until: {prompt: nexus}
  - expect:
      public: {sandtrout: none, board.broken-land.spice: 16}
