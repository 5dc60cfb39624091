title: A claim that a Karama cancelled still protects its turn
cites:
  - juice-of-sapho.started-turn-protected
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - emperor karama: {cancel: charity}
  - emperor juice-of-sapho: {mode: first, scope: charity}
  - expect:
      public: {queue: {done: [], current: bene-gesserit, waiting: [emperor, richese]}}
      bene-gesserit: {spice: 5}
