title: A Karama can still stop the cache auction straight after Richese announces it, and no later
cites:
  - richese.karama.cache-auction: choam-richese p12
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
branches:
  straight after:
    - guild karama: {cancel: richese-cache-auction}
    - expect:
        public: {prompt: {name: bid, factions: [emperor]}, auction.card: hidden}
        guild: {hand: []}
      applies: cache-auction-cancel-time
  once the card is shown:
    - richese offer: {card: distrans, method: silent}
    - guild karama: {cancel: richese-cache-auction}
      refused: richese.karama.cache-auction
