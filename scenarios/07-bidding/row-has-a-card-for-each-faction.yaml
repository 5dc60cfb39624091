title: Six factions with room get a row of six face-down cards
cites:
  - bidding.deal: rulebook p8
  - bidding.first-opener: rulebook p8
start:
  game: [basic, advanced]
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
steps:
  - until: {prompt: bid}
  - expect:
      public: {auction: {card: hidden, remaining: 5, bidder: none}, prompt.factions: [atreides]}
      emperor: {auction.card: hidden}
