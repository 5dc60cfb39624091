title: Under previous-bid an overbid that loses its backing is struck out, and the bid before it stands again
cites:
  - karama.overbid: revised-2.3 p14
  - karama.cancel.worthless-as-karama: faq-2020 p7
start:
  game: advanced
  factions: {guild: 8, bene-gesserit: 11, emperor: 14}
  rulings: {karama-lost-before-payment: previous-bid}
  deal:
    hands: {bene-gesserit: [kulon], emperor: [karama], guild: [shield]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: guild}
branches:
  the earlier bid wins:
    - guild bid: 3
    - bene-gesserit bid: 9
    - emperor pass
    - guild pass
    - emperor karama: {cancel: worthless-as-karama}
    - expect:
        public: {prompt: {name: bid, factions: [bene-gesserit]}, auction: {bid: 3, bidder: guild}}
    - bene-gesserit pass
    - emperor pass
    - expect:
        guild: {hand: [shield, lasgun], spice: 2}
        emperor: {spice: 13}
  the earlier bid is raised:
    - guild bid: 3
    - bene-gesserit bid: 9
    - emperor pass
    - guild pass
    - emperor karama: {cancel: worthless-as-karama}
    - bene-gesserit bid: 3
      refused: bidding.raise-or-pass
    - bene-gesserit bid: 4
    - emperor pass
    - guild pass
    - expect:
        bene-gesserit: {hand: [lasgun], spice: 1}
  there was no earlier bid:
    - guild pass
    - bene-gesserit bid: 9
    - emperor pass
    - guild pass
    - emperor karama: {cancel: worthless-as-karama}
    - expect:
        public: {prompt: {name: bid, factions: [guild]}, auction.bid: 0}
  the earlier bid can no longer be paid:
    - guild bid: 3
    - bene-gesserit bid: 9
    - guild bribe: {to: emperor, spice: 3}
    - emperor pass
    - guild pass
    - emperor karama: {cancel: worthless-as-karama}
    - bene-gesserit pass
    - emperor pass
    - expect:
        public: {prompt: {name: bid, factions: [guild]}, auction.bid: 0}
