title: A worm that Sandtrout stops on pile B leaves the Nexus and the ride of an earlier worm on that pile
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  spice: [red-chasm, the-great-flat, hagga-basin, shai-hulud, sandtrout, shai-hulud, broken-land]
steps:
  - until: {prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {prompt: ride}
  - fremen ride: {forces: 2, from: the-great-flat, to: carthag}
  - expect:
      public: {sandtrout: none, factions.emperor.ally: atreides, board: {carthag.fremen: 2, hagga-basin.spice: 6, broken-land.spice: 16}}
