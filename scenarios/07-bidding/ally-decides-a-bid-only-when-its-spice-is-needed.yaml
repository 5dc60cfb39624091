title: An ally's offer counts for a bid and its payment only where the bidder's own spice falls short
cites:
  - alliance.fund-bid: rulebook p12
  - bidding.bid-limit: rulebook p8
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
deal:
  hands: {atreides: [kulon], guild: [baliset]}
steps:
  - until: {phase: bidding, faction: atreides}
  - harkonnen permit: {spice: 4}
branches:
  the whole purse needs no ally:
    - atreides bid: 10
      without: [alliance.fund-bid, karama.overbid]
    - until: revival
      without: [alliance.fund-bid]
    - expect:
        atreides: {spice: 0}
        harkonnen: {spice: 10}
  the ally pays all of it:
    - atreides bid: {spice: 3, ally: 3}
    - until: revival
      applies: [alliance.fund-bid]
    - expect:
        atreides: {spice: 10}
        harkonnen: {spice: 7}
  the offer is too small:
    - atreides bid: 15  # 10 + 4 at most
      refused: bidding.bid-limit
      applies: [alliance.fund-bid]
  a faction without an ally has its purse alone:
    - atreides pass
    - harkonnen pass
    - guild bid: 6
      refused: bidding.bid-limit
      without: [alliance.fund-bid]
