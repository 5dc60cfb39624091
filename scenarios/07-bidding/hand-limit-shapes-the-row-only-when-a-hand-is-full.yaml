title: The hand limit shortens the row and moves the opening bid only when a hand is full
cites:
  - bidding.hand-limit: rulebook p8
  - bidding.full-hand-passes: rulebook p8
  - bidding.first-opener: rulebook p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, guild: 14}
steps:
  - until: bidding
  - until: {prompt: bid}
    applies: [bidding.first-opener]
    without: [bidding.hand-limit, bidding.full-hand-passes]
  - expect:
      public: {prompt.factions: [fremen], auction.remaining: 2}
  - fremen bid: 1
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {turn: 2, phase: bidding}
  - until: {prompt: bid}
    applies: [bidding.hand-limit, bidding.full-hand-passes, bidding.first-opener]
  - expect:
      public:
        order: [fremen, emperor, guild]
        factions.fremen.hand-size: 4
        prompt.factions: [emperor]
        auction.remaining: 1
