title: Under lapses the spice of a standing bid stays locked, an ally's part too, and so does the Karama behind an overbid
cites:
  - karama.overbid: revised-2.3 p14
  - bidding.bid-limit: rulebook p8
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
rulings: {breaking-a-commitment: lapses}
deal:
  hands: {guild: [karama]}
steps:
  - until: {phase: bidding, faction: atreides}
branches:
  the bidder's spice:
    - atreides bid: 10
    - atreides bribe: {to: guild, spice: 3}
      refused: [bidding.bid-limit, bribes.escrow]
    - atreides bribe: {to: guild, spice: 2}
  the ally's spice:
    - harkonnen permit: {spice: 5}
    - atreides bid: 17
    - harkonnen bribe: {to: guild, spice: 8}
      refused: [bidding.bid-limit, bribes.escrow, alliance.fund-bid]
  the ally's offer:
    - harkonnen permit: {spice: 5}
    - atreides bid: 17
    - harkonnen permit: {spice: 0}
      refused: [bidding.bid-limit, alliance.fund-bid]
  the Karama:
    - atreides bid: 1
    - harkonnen bid: 2
    - guild bid: 20
    - emperor pass
    - guild karama: {ship: guild}
      refused: [karama.overbid, karama.shipment]
