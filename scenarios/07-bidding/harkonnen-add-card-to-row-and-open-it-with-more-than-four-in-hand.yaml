title: The Harkonnen add a card to the row and open it with more than four in hand
cites:
  - bidding.deal: rulebook p8
  - bidding.first-opener: rulebook p8
  - bidding.hand-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {turn: 2, prompt: bid}
  - expect:
      public: {auction.remaining: 2, prompt.factions: [harkonnen]}
      harkonnen: {hand-size: 6}
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - expect:
      harkonnen: {hand-size: 8}
