title: An ally cannot lower its offer below its share of the standing bid, while the bidder's own offer stays free
cites:
  - alliance.fund-bid: rulebook p12
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
deal:
  hands: {atreides: [kulon]}
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides permit: {spice: 5}
  - harkonnen permit: {spice: 4}
  - atreides bid: 12  # 10 of their own and 2 from the Harkonnen
branches:
  below the share:
    - harkonnen permit: {spice: 1}
      refused: [alliance.fund-bid, bidding.bid-limit]
  down to the share:
    - harkonnen permit: {spice: 2}
    - until: revival
    - expect:
        atreides: {spice: 0}
        harkonnen: {spice: 8}
  the bidder withdraws its own offer:
    - atreides permit: {spice: 0}
    - until: revival
    - expect:
        atreides: {spice: 0}
        harkonnen: {spice: 8}
