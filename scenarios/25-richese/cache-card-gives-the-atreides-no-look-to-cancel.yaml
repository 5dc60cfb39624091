title: A cache card is shown to everyone, so the Atreides take no private look that a Karama could cancel
cites:
  - richese.cache.reveal: choam-richese p5
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor karama: {cancel: see-auction-card}
    refused: karama.cancel
  - until: {prompt: bid}
    without: [atreides.see-auction-card]
  - expect:
      public: {auction.card: distrans}
