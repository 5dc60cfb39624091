title: A worm that Sandtrout stops on pile B leaves the Nexus and the ride of a worm on pile A
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  spice: [the-great-flat, red-chasm, shai-hulud, hagga-basin, sandtrout, shai-hulud, broken-land]
steps:
  - until: {prompt: nexus}
branches:
  the Nexus:
    - until: charity  # idle play would fail at a second Nexus
    - expect:
        public: {sandtrout: none, board: {hagga-basin.spice: 6, broken-land.spice: 16}}
  the ride:
    - until: {prompt: ride}
    - fremen ride: {forces: 2, from: the-great-flat, to: carthag}
    - expect:
        public: {sandtrout: none, board: {carthag.fremen: 2, broken-land.spice: 16}}
