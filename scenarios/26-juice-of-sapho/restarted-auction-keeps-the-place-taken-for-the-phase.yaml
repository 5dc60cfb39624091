title: A holder who went first for the Bidding phase also opens an auction that is begun afresh
cites:
  - juice-of-sapho.bidding-phase
start:
  game: advanced
  factions: {richese: 8, bene-gesserit: 11, emperor: 14}
  deal:
    hands: {bene-gesserit: [kulon], emperor: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - bene-gesserit bid: 1
  - richese pass
  - emperor pass
  - bene-gesserit juice-of-sapho: {mode: first, scope: bidding}
  - bene-gesserit bid: 9
  - richese pass
  - emperor pass
  - emperor karama: {cancel: worthless-as-karama}
  - expect:
      public: {prompt: {name: bid, factions: [bene-gesserit]}, auction.bid: 0}
