title: Under the ruling whole-pile Harvester doubles all the spice in the sector
cites:
  - harvester.effect
from: ../openings/sandtrout-waits-as-the-spice-deck-runs-out.yaml
rulings: {harvester-old-spice: whole-pile}
deal:
  hands: {atreides: [harvester]}
  spice: [the-great-flat, broken-land]
steps:
  - skip: harvester
  - atreides harvester
  - expect:
      public: {board.broken-land.spice: 32, board.the-great-flat.spice: 10}  # twice 8 + 8
