title: The opening bid passes over two full hands, and the last bidder buys a row of one unopposed
cites:
  - bidding.first-opener: rulebook p8
  - bidding.deal: rulebook p8
  - bidding.sale: rulebook p8
  - bidding.end: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {turn: 2, phase: bidding}
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {turn: 3, phase: bidding}
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {turn: 4, prompt: bid}
  - expect:
      public: {prompt.factions: [guild], auction.remaining: 0}
branches:
  it buys:
    - guild bid: 1
    - expect:
        public: {phase: revival}
        guild: {hand-size: 2}
  it may not bid nothing:
    - guild bid: 0
      refused: bidding.raise-or-pass
  it passes:
    - guild pass
    - expect:
        public: {phase: revival}
        guild: {hand-size: 1}
