title: A token brings all the reserves if they are fewer than its number
cites:
  - richese.no-field.materialize: revised-2.3 p34
from: ../openings/richese-has-two-reserves-behind-a-five.yaml
steps:
  - richese reveal-no-field
  - expect:
      public: {board.harg-pass@4.richese: 2, factions.richese.reserves: 0}
