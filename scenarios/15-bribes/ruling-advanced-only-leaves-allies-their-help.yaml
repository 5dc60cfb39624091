title: Under advanced-only Basic allies still help to pay, and the Emperor still gives
cites:
  - alliance.fund-bid: rulebook p12
  - emperor.ally.gift: faq-2020 p5
from: ../openings/emperor-and-atreides-are-allies-basic.yaml
rulings: {bribes-in-basic: advanced-only}
steps:
  - until: {phase: bidding, faction: atreides}
  - emperor give: 2
  - emperor permit: {spice: 3}
  - atreides bid: 15
  - until: revival
  - expect:
      atreides: {spice: 0}
      emperor: {spice: 20}  # 10 - 2 - 3 + 15
