title: A real Karama of the Bene Gesserit cannot be cancelled as a worthless card
cites:
  - karama.purchase: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
  deal:
    hands: {bene-gesserit: [karama], emperor: [karama]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit karama: buy
  - emperor karama: {cancel: worthless-as-karama}
    refused: [karama.cancel, karama.immune.victory]
  - expect:
      bene-gesserit: {hand: [lasgun]}
