title: A faction that buys its fourth card is skipped for the rest of the row, as bidder and as opener
cites:
  - bidding.full-hand-passes: rulebook p8
  - bidding.hand-limit: rulebook p8
  - bidding.next-opener: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, fremen: 14, guild: 17}
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides pass
  - emperor pass
  - fremen pass
  - guild bid: 1
  - atreides pass
  - emperor pass
  - fremen pass
  - emperor pass
  - fremen pass
  - guild bid: 1
  - atreides pass
  - emperor pass
  - fremen pass
  - fremen pass
  - guild bid: 1
  - atreides pass
  - emperor pass
  - fremen pass
  - expect:
      public: {factions.guild.hand-size: 4, prompt.factions: [atreides], auction.remaining: 0}
  - guild bid: 1
    refused: bidding.full-hand-passes
  - atreides bid: 1
  - emperor pass
  - fremen pass
  - expect:
      public: {phase: revival}
      atreides: {hand-size: 2}
      guild: {hand-size: 4, spice: 2}
