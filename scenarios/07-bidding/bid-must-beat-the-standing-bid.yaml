title: A bid is at least 1 and above the standing bid, and may jump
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
  - atreides bid: 0
    refused: bidding.raise-or-pass
  - atreides bid: 1
  - expect:
      public: {auction: {bid: 1, bidder: atreides}, prompt.factions: [fremen]}
  - fremen bid: 1
    refused: bidding.raise-or-pass
  - fremen bid: 2
  - guild bid: 1
    refused: bidding.raise-or-pass
  - guild bid: 5
  - expect:
      public: {auction: {bid: 5, bidder: guild}, prompt.factions: [atreides]}
      guild: {spice: 5}
