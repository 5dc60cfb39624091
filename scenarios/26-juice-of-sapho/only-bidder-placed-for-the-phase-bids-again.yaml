title: A card whose only bidder was placed by Juice of Sapho is auctioned again when its Karama is cancelled
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11}
  deal:
    hands: {bene-gesserit: [kulon], richese: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - bene-gesserit bid: 1
  - until: {prompt: bid, faction: richese}
  - richese pass
  - bene-gesserit pass
  - richese bid: 1
  - until: {turn: 2, prompt: bid, faction: richese}
  - richese bid: 1
  - until: {turn: 3, phase: bidding}
  - bene-gesserit juice-of-sapho: {mode: first, scope: bidding}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep  # a fourth card
  - bene-gesserit bid: 9
  - richese karama: {cancel: worthless-as-karama}
  - expect:
      public: {phase: bidding, prompt.name: bid, auction.bid: 0}
