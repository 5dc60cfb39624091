title: Under still-one-fewer and before-announcement a Karama after a Black Market sale stops the cache auction, and the row is two cards short
cites:
  - richese.karama.cache-auction: choam-richese p12
  - richese.black-market.sold: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14, fremen: 17}
  rulings: {cache-auction-missing: still-one-fewer, cache-auction-cancel-time: before-announcement}
  deal:
    hands: {richese: [lasgun], guild: [karama]}
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: silent}
  - emperor bid: 1
  - richese pass
  - guild pass
  - fremen pass
  - guild karama: {cancel: richese-cache-auction}
  - expect:
      public: {prompt.name: bid, auction.remaining: 1}  # 4 bidders, less 2, less the card on offer
