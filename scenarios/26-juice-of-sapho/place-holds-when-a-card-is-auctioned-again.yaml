title: A holder who is first for the Bidding phase is also first when a card is auctioned again
cites:
  - juice-of-sapho.bidding-phase
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11, emperor: 14}
  deal:
    hands: {bene-gesserit: [kulon], richese: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - bene-gesserit pass
  - richese pass
  - emperor juice-of-sapho: {mode: first, scope: bidding}
  - emperor pass
  - bene-gesserit bid: 9
  - richese pass
  - emperor pass
  - richese karama: {cancel: worthless-as-karama}
  - expect:
      public: {auction.remaining: 1, auction.bid: 0, prompt.factions: [emperor]}
