title: What the Emperor puts toward the ally's card comes straight back (Basic)
cites:
  - emperor.ally.funded-bid-basic: faq-2020 p2
  - emperor.card-payments: rulebook p19
from: ../openings/emperor-and-atreides-are-allies-basic.yaml
branches:
  a share of the price:
    - until: {phase: bidding, faction: atreides}
    - emperor permit: {spice: 4}
    - atreides bid: {spice: 6, ally: 4}
    - until: revival
    - expect:
        atreides: {spice: 8, hand-size: 2}
        emperor: {spice: 12}  # 10 - 4 + 6
  the whole price:
    - until: {phase: bidding, faction: atreides}
    - emperor permit: {spice: 4}
    - atreides bid: {spice: 4, ally: 4}
    - until: revival
    - expect:
        atreides: {spice: 10}
        emperor: {spice: 10}
  a gift beforehand is paid back in full:
    - until: {phase: bidding, faction: atreides}
    - emperor give: 4
    - atreides bid: 6
    - until: revival
    - expect:
        atreides: {spice: 8}
        emperor: {spice: 12}  # 10 - 4 + 6
