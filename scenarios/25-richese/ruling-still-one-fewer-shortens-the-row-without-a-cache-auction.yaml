title: Under still-one-fewer the ordinary row is a card short although a Karama has stopped the cache auction or the cache is empty
cites:
  - richese.karama.cache-auction: choam-richese p12
  - richese.cache.one-per-round: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  rulings: {cache-auction-missing: still-one-fewer}
  deal:
    hands: {richese: [karama], atreides: [karama]}
branches:
  stopped before the announcement:
    - until: bidding
    - atreides karama: {cancel: richese-cache-auction}
    - expect:
        public: {prompt.name: bid, auction.remaining: 1}  # 3 bidders, less 1, less the card on offer
  stopped after the announcement:
    - until: bidding
    - richese cache-auction: first
    - atreides karama: {cancel: richese-cache-auction}
    - expect:
        public: {prompt.name: bid, auction.remaining: 1}
  the cache is empty:
    - until: {prompt: charity}
    - richese special-karama: {buy: distrans}  # the other nine go unsold, one a turn
    - until: {turn: 1, prompt: cache-auction}
    - richese cache-auction: first
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - until: {turn: 3, prompt: cache-auction}
    - richese cache-auction: first
    - until: {turn: 4, prompt: cache-auction}
    - richese cache-auction: first
    - until: {turn: 5, prompt: cache-auction}
    - richese cache-auction: first
    - until: {turn: 6, prompt: cache-auction}
    - richese cache-auction: first
    - until: {turn: 7, prompt: cache-auction}
    - richese cache-auction: first
    - until: {turn: 8, prompt: nexus}
    - until: {turn: 8, prompt: cache-auction}
    - richese cache-auction: first
    - until: {turn: 9, prompt: cache-auction}
    - richese cache-auction: first
    - until: {turn: 10, phase: bidding}
    - until: {prompt: bid}
    - expect:
        richese: {cache: []}
        public: {auction.remaining: 1}
