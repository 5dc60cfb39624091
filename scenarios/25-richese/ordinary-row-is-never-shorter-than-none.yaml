title: With one bidder and two Richese sales, no ordinary card is dealt
cites:
  - richese.cache.one-per-round: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1  # three cards
  - until: {turn: 2, phase: bidding}
  - richese black-market: {card: lasgun, method: silent}
  - emperor bid: 1
  - richese pass
  - richese cache-auction: last
  - expect:
      public: {prompt.name: offer, prompt.factions: [richese], factions.emperor.hand-size: 4}
