title: The worm that Sandtrout stops brings no Nexus and no ride, both cards are discarded, and only the next blow is doubled
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  spice: [the-great-flat, sandtrout, shai-hulud, hagga-basin, broken-land]
steps:
  - until: {prompt: harvester}
branches:
  no nexus:
    - emperor ally: fremen
      refused: [sandtrout.stops-worm, alliance.only-at-nexus]
  no ride:
    - fremen ride: {forces: 2, from: the-great-flat, to: carthag}
      refused: [sandtrout.stops-worm, fremen.worm-ride]
  the discards:
    - expect:
        public: {sandtrout: none, discards.spice-cards: [the-great-flat, sandtrout, shai-hulud, hagga-basin]}
  one doubled blow:
    - until: {turn: 3, phase: charity}
    - expect:
        public: {board.hagga-basin@13.spice: 12, board.broken-land.spice: 8}
