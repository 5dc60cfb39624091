title: Under whole-phase a second worthless card backs no bid once the first has been cancelled
cites:
  - karama.cancel.worthless-as-karama: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, guild: 14}
  rulings: {karama-duration: whole-phase}
  deal:
    hands: {bene-gesserit: [kulon], emperor: [karama]}
    treachery: [baliset]
steps:
  - until: {prompt: bid, faction: bene-gesserit}
  - bene-gesserit bid: 1
  - emperor pass
  - guild pass
  - emperor pass
  - guild pass
  - bene-gesserit karama: {buy: true, with: kulon}
  - emperor karama: {cancel: worthless-as-karama}
branches:
  outright:
    - bene-gesserit karama: {buy: true, with: baliset}
      refused: [karama.cancel, karama.cancel.worthless-as-karama]
  named in a bid:
    - bene-gesserit bid: {spice: 1, karama: true, with: baliset}
      refused: [karama.cancel, karama.cancel.worthless-as-karama]
  behind an overbid:
    - bene-gesserit bid: 20
      refused: [bidding.bid-limit, karama.cancel, karama.cancel.worthless-as-karama]
