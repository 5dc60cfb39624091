title: The worm after the stopped one strikes its own pile's territory, where the Fremen ride it once, and they cannot place it
cites:
  - sandtrout.second-worm: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  spice: [old-gap, the-great-flat, sandtrout, hagga-basin, shai-hulud, shai-hulud, broken-land]
steps:
  - fremen send-worm: old-gap
    refused: [sandtrout.second-worm, fremen.extra-worms]
  - until: {prompt: nexus}
  - expect:
      public: {board: {the-great-flat.spice: 0, hagga-basin.spice: 6, broken-land.spice: 8, old-gap.emperor: 2}}
  - until: {prompt: ride}
  - fremen ride: {forces: 1, from: the-great-flat, to: carthag}
  - fremen ride: {forces: 1, from: the-great-flat, to: polar-sink}
    refused: [sandtrout.stops-worm, fremen.worm-ride, fremen.worm-ride.again]
