title: A waiting Sandtrout stays out of the reshuffle, and stops the first worm of the new deck
cites:
  - sandtrout.waits
  - sandtrout.stops-worm: ix-tleilaxu p11
from: ../openings/sandtrout-waits-as-the-spice-deck-runs-out.yaml
deal:
  spice: [the-great-flat, cielago-south, cielago-north, shai-hulud, hagga-basin]
  storm: [1]
steps:
  - until: charity
  - expect:
      public: {sandtrout: waiting, discards.spice-b: cielago-south}
  - until: {turn: 9, phase: charity}  # idle play would fail at a Nexus
  - expect:
      public: {sandtrout: none, board.hagga-basin.spice: 18}  # the 6 that lay there are not doubled
