title: An Emperor with no leader left is still paid for cards
cites:
  - emperor.card-payments: rulebook p19
from: ../openings/emperor-has-five-dead-leaders.yaml
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 3
  - until: revival
  - expect:
      emperor: {spice: 8}
