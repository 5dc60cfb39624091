title: The Basic game has no Black Market
cites:
  - richese.cache.first-or-last: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: silent}
    refused: [richese.black-market.offer, game.mode]
  - richese cache-auction: last
  - expect:
      public: {auction.remaining: 1}
