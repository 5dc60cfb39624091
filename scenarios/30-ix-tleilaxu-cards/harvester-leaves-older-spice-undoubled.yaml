title: Under the ruling new-blow-only Harvester does not double the spice that lay in the sector before
cites:
  - harvester.effect
from: ../openings/sandtrout-waits-as-the-spice-deck-runs-out.yaml
rulings: {harvester-old-spice: new-blow-only}
deal:
  hands: {atreides: [harvester]}
  spice: [the-great-flat, broken-land]
steps:
  - skip: harvester
  - atreides harvester
  - expect:
      public: {board.broken-land.spice: 24, board.the-great-flat.spice: 10}  # 8 + 8 + 8
