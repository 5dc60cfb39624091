title: Only the faction whose turn it is may bid or pass
cites:
  - bidding.raise-or-pass: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], fremen: [kulon], guild: [la-la-la]}
    treachery: [lasgun, shield, hajr]
steps:
  - until: {phase: bidding, faction: atreides}
  - fremen bid: 1
    refused: bidding.raise-or-pass
  - guild pass:
    refused: bidding.raise-or-pass
  - atreides bid: 1
  - atreides bid: 2
    refused: bidding.raise-or-pass
  - guild bid: 2
    refused: bidding.raise-or-pass
  - fremen pass
  - expect:
      public: {prompt.factions: [guild], auction: {bid: 1, bidder: atreides}}
