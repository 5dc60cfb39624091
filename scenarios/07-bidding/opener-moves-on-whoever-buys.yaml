title: Each card is opened by the faction after the last opener, and the cards sell in the order dealt
cites:
  - bidding.next-opener: rulebook p8
  - bidding.one-at-a-time: rulebook p8
  - bidding.end: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], fremen: [kulon], guild: [la-la-la]}
    treachery: [lasgun, shield, hajr]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides pass
  - fremen bid: 1
  - guild pass
  - atreides pass
  - expect:
      public: {prompt.factions: [fremen], auction.remaining: 1}
  - fremen pass
  - guild pass
  - atreides bid: 2
  - fremen pass
  - guild pass
  - expect:
      public: {prompt.factions: [guild], auction.remaining: 0}
  - guild bid: 3
  - atreides pass
  - fremen pass
  - expect:
      public: {phase: revival, auction: none}
      fremen: {hand: [kulon, lasgun], spice: 2}
      atreides: {hand: [baliset, shield], spice: 8}
      guild: {hand: [la-la-la, hajr], spice: 2}
