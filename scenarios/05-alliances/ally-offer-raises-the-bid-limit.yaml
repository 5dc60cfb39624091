title: A bid may reach the bidder's spice plus the ally's offer, and no further
cites:
  - alliance.fund-bid: rulebook p12
  - bidding.bid-limit: rulebook p8
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
deal:
  hands: {atreides: [kulon]}
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 11
    refused: bidding.bid-limit
  - harkonnen permit: {spice: 4}
  - atreides bid: 15
    refused: bidding.bid-limit
branches:
  the whole offer:
    - atreides bid: 14
    - until: revival
    - expect:
        atreides: {spice: 0}
        harkonnen: {spice: 6}
        emperor: {spice: 24}
  only the shortfall is drawn:
    - atreides bid: 11
    - until: revival
    - expect:
        atreides: {spice: 0}
        harkonnen: {spice: 9}
        emperor: {spice: 21}
  the offer is withdrawn:
    - harkonnen permit: {spice: 0}
    - atreides bid: 11
      refused: bidding.bid-limit
  the ally no longer has what it offered:
    - atreides pass
    - harkonnen bid: 8  # 2 are left
    - guild pass
    - emperor pass
    - atreides pass
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 13
      refused: bidding.bid-limit
    - atreides bid: 12
    - until: revival
    - expect:
        atreides: {spice: 0}
        harkonnen: {spice: 0}
  the bidder's own share is too large:
    - atreides bid: {spice: 12, ally: 1}
      refused: [bidding.bid-limit, alliance.fund-bid]
  an outsider cannot draw on it:
    - atreides pass
    - harkonnen pass
    - guild bid: {spice: 2, ally: 1}
      refused: alliance.fund-bid
