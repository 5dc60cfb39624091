title: The Advanced Fremen cannot place a further worm that Sandtrout stops
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  spice: [sihaya-ridge, red-chasm, shai-hulud, sandtrout, shai-hulud, hagga-basin]
steps:
  - fremen send-worm: old-gap
    refused: [sandtrout.stops-worm, fremen.extra-worms]
  - until: {prompt: nexus}
  - expect:
      public: {sandtrout: none, board.sihaya-ridge.spice: 0, board.hagga-basin.spice: 12}
