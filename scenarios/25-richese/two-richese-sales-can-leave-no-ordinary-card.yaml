title: With two bidders, a Black Market sale and the cache auction leave no ordinary card
cites:
  - richese.black-market.sold: choam-richese p6
  - richese.cache.one-per-round: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: silent}
  - emperor bid: 1
  - richese pass
  - richese cache-auction: last
  - expect:
      public: {prompt.name: offer, prompt.factions: [richese]}
