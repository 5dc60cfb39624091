title: When the worthless card behind a winning overbid is cancelled, the same card is auctioned afresh
cites:
  - karama.overbid: revised-2.3 p14
  - karama.cancel.worthless-as-karama: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
  deal:
    hands: {bene-gesserit: [kulon], emperor: [karama]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit bid: 9
  - emperor pass
  - emperor karama: {cancel: worthless-as-karama}
  - expect:
      public: {prompt: {name: bid, factions: [bene-gesserit]}, auction.remaining: 1}
      bene-gesserit: {hand: [], spice: 5}
  - bene-gesserit bid: 1
  - emperor pass
  - expect:
      bene-gesserit: {hand: [lasgun], spice: 4}
      emperor: {spice: 11}
