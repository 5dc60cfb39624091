title: A faction with no spice still adds a card to the row, opens it and takes its turns
cites:
  - bidding.deal: rulebook p8
  - bidding.first-opener: rulebook p8
  - bidding.next-opener: rulebook p8
  - bidding.bid-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, emperor: 14}
  turns: 2
  deal:
    hands: {fremen: [shield], guild: [snooper]}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - guild pass
  - emperor pass
  - guild bid: 5
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}  # so that no stronghold pays it
  - until: {turn: 2, prompt: bid}
  - expect:
      public: {auction.remaining: 2, prompt.factions: [fremen]}
  - fremen bid: 1
    refused: bidding.bid-limit
  - fremen pass
  - expect:
      public: {prompt.factions: [guild]}
  - guild pass
  - emperor bid: 1
  - fremen pass
  - guild pass
  - expect:
      public: {prompt.factions: [guild], auction.remaining: 1}
