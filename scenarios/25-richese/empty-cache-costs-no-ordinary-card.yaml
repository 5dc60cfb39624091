title: Once the cache is empty there is no cache auction and the row is dealt in full
cites:
  - richese.cache.no-auction
start:
  game: advanced
  factions: {emperor: 8, richese: 11}
  deal:
    hands: {richese: [karama]}
steps:
  - until: {prompt: charity}
  - richese special-karama: {buy: distrans}  # the other nine go unsold, one a turn
  - until: {turn: 8, prompt: nexus}
  - until: {turn: 10, phase: bidding}
  - expect:
      richese: {cache: []}
  - until: {prompt: bid}
  - expect:
      public: {auction.remaining: 1, auction.card: hidden}  # 2 bidders, less the card on offer
