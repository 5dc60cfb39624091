title: A pass does not drop a faction from the auction
cites:
  - bidding.reenter: faq-2020 p2
  - bidding.sale: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], fremen: [kulon], guild: [la-la-la]}
    treachery: [lasgun, shield, hajr]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides pass
  - fremen pass
  - guild bid: 1
  - atreides bid: 2
  - fremen bid: 3
  - guild pass
  - atreides bid: 4
  - fremen pass
  - expect:
      public: {prompt.factions: [guild], auction: {bid: 4, remaining: 2}}
  - guild bid: 5
  - atreides pass
  - fremen pass
  - expect:
      guild: {hand: [la-la-la, lasgun], spice: 0}
      atreides: {spice: 10}
      fremen: {spice: 3}
