title: An auction that is begun afresh has its usual opener where nobody has played Juice of Sapho
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {bene-gesserit: [kulon], emperor: [karama]}
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor pass
  - bene-gesserit bid: 9
  - emperor pass
  - emperor karama: {cancel: worthless-as-karama}
    without: [juice-of-sapho.bidding-phase]
  - expect:
      public: {prompt: {name: bid, factions: [emperor]}, auction.bid: 0}
    without: [juice-of-sapho.bidding-phase]
