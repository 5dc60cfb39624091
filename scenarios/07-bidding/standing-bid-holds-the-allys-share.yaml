title: An ally can neither bribe away nor take back its share of a standing bid
cites:
  - bidding.bid-limit: rulebook p8
  - alliance.fund-bid: rulebook p12
from: ../openings/emperor-and-atreides-are-allies-basic.yaml
steps:
  - emperor permit: {spice: 5}
  - until: {prompt: bid, faction: atreides}
  - atreides bid: {spice: 6, ally: 5}
  - emperor bribe: {to: guild, spice: 6}
    refused: bidding.bid-limit
  - emperor permit: {spice: 4}
    refused: alliance.fund-bid
  - emperor bribe: {to: guild, spice: 5}
  - until: revival
  - expect:
      atreides: {spice: 9}
