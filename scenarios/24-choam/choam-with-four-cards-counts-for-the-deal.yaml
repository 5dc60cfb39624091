title: A card is dealt for CHOAM while it holds four
cites:
  - choam.hand-limit: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {turn: 2, prompt: bid}
  - expect:
      public: {factions.choam.hand-size: 4, auction.remaining: 2, prompt.name: bid, prompt.factions: [choam]}
