title: When nobody bids on the first card, the whole row comes back next turn in the same order
cites:
  - bidding.all-pass: rulebook p8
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
  - expect:
      public: {phase: bidding, prompt.factions: [guild]}
  - guild pass
  - expect:
      public: {phase: revival, auction: none, discards.size: 0}
      atreides: {hand: [baliset]}
  - until: {turn: 2, phase: bidding, faction: atreides}
  - atreides bid: 1
  - fremen pass
  - guild pass
  - fremen bid: 1
  - guild pass
  - atreides pass
  - guild bid: 1
  - atreides pass
  - fremen pass
  - expect:
      atreides: {hand: [baliset, lasgun]}
      fremen: {hand: [kulon, shield]}
      guild: {hand: [la-la-la, hajr]}
