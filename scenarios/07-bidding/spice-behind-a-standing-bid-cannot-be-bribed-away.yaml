title: The top bidder cannot pay away the spice that backs its bid
cites:
  - bidding.bid-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], fremen: [kulon], guild: [la-la-la]}
    treachery: [lasgun, shield, hajr]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 8
  - atreides bribe: {to: guild, spice: 3}
    refused: bidding.bid-limit
  - atreides bribe: {to: guild, spice: 2}
  - fremen pass
  - guild pass
  - expect:
      atreides: {spice: 0, hand: [baliset, lasgun]}
