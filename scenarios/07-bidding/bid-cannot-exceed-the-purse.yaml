title: A faction may bid all its spice and no more, and what waits in front of its shield is no help
cites:
  - bidding.bid-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], fremen: [kulon], guild: [la-la-la]}
    treachery: [lasgun, shield, hajr]
steps:
  - until: {phase: bidding, faction: fremen}
  - atreides bribe: {to: fremen, spice: 5}
  - fremen bid: 4
    refused: bidding.bid-limit
  - fremen bid: 3
  - guild pass
  - atreides pass
  - expect:
      public: {prompt.factions: [fremen]}
      fremen: {spice: 0}  # with no spice they are still asked
  - fremen bid: 1
    refused: bidding.bid-limit
