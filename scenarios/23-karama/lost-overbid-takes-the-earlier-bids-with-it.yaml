title: When an overbid loses its backing, the bids before it are void too
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: {guild: 8, bene-gesserit: 11, emperor: 14}
  deal:
    hands: {bene-gesserit: [kulon], emperor: [karama]}
steps:
  - until: {phase: bidding, faction: guild}
  - guild bid: 3
  - bene-gesserit bid: 9
  - emperor pass
  - guild pass
  - emperor karama: {cancel: worthless-as-karama}
  - expect:
      public: {prompt: {name: bid, factions: [guild]}, auction: {bid: 0, bidder: none}}
