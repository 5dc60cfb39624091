title: When Sandtrout stops the second worm of a blow, the first one's Nexus and ride are held, and there is no further ride
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  spice: [the-great-flat, shai-hulud, sandtrout, shai-hulud, hagga-basin]
steps:
  - until: {prompt: nexus}
  - expect:
      public: {sandtrout: none, board.the-great-flat.spice: 0, board.hagga-basin.spice: 12}
  - until: {prompt: ride}
  - fremen ride: {forces: 1, from: the-great-flat, to: carthag}
  - fremen ride: {forces: 1, from: the-great-flat, to: polar-sink}
    refused: [sandtrout.stops-worm, fremen.worm-ride, fremen.worm-ride.again]
