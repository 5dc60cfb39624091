title: A 5 caught by the storm with two forces in reserves loses those two
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
from: ../openings/richese-has-two-reserves-behind-a-five.yaml
steps:
  - until: {turn: 3, phase: spice-blow}
  - expect:
      public: {storm: 5, board.sietch-tabr.richese: 18}
      richese: {tanks: 2, reserves: 0, no-field: none}
