title: If the blow after the stopped worm falls in the storm, neither the other pile's blow nor the next turn's is doubled
cites:
  - sandtrout.doubles: ix-tleilaxu p11
  - spice-blow.in-storm: rulebook p8
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  spice: [sihaya-ridge, red-chasm, sandtrout, shai-hulud, cielago-south, hagga-basin, broken-land]
  storm: [1]
steps:
  - until: charity
  - expect:
      public: {storm: 2, sandtrout: none, board.cielago-south.spice: 0, board.hagga-basin.spice: 6}
  - until: {turn: 3, phase: charity}
  - expect:
      public: {board.broken-land.spice: 8}
