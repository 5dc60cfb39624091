title: A buyer pays its whole bid, and the next card starts again from one spice
cites:
  - bidding.raise-or-pass: rulebook p8
  - bidding.sale: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
  turns: 1
steps:
  - until: {prompt: bid}
  - atreides bid: 1
  - guild bid: 2
  - atreides bid: 9
  - guild pass
  - expect:
      atreides: {spice: 1}
      guild: {spice: 5}
  - guild bid: 0
    refused: bidding.raise-or-pass
  - guild bid: 1
  - atreides pass
  - expect:
      public: {phase: revival}
      guild: {spice: 4, hand-size: 2}
