title: The whole price of the Emperor's own card goes to the bank, the ally's share included (Advanced)
cites:
  - emperor.card-payments: rulebook p19
from: ../openings/emperor-and-atreides-are-allies-advanced.yaml
steps:
  - until: {phase: bidding, faction: emperor}
  - atreides permit: {spice: 4}
  - emperor bid: {spice: 6, ally: 4}
  - until: revival
  - expect:
      emperor: {spice: 8, hand-size: 2}
      atreides: {spice: 8}
