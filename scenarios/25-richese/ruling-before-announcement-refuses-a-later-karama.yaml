title: Under before-announcement a Karama stops the cache auction only until Richese says first or last
cites:
  - richese.karama.cache-auction: choam-richese p12
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14}
  rulings: {cache-auction-cancel-time: before-announcement}
  deal:
    hands: {guild: [karama]}
steps:
  - until: bidding
branches:
  before:
    - guild karama: {cancel: richese-cache-auction}
    - expect:
        public: {prompt: {name: bid, factions: [emperor]}, auction.card: hidden}
  straight after:
    - richese cache-auction: first
    - guild karama: {cancel: richese-cache-auction}
      refused: richese.karama.cache-auction
