title: Once the cache is empty there is no cache auction and the row is dealt in full
cites:
  - richese.cache.no-auction
from: ../openings/richese-has-one-card-left-in-its-cache.yaml
steps:
  - until: {prompt: charity}
  - richese special-karama: {buy: distrans}
  - until: bidding
  - expect:
      richese: {cache: []}
  - until: {prompt: bid}
  - expect:
      public: {auction.remaining: 1, auction.card: hidden}  # 2 bidders, less the card on offer
