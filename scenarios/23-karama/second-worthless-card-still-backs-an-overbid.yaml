title: When a worthless stand-in is cancelled, a second one still backs the winning overbid
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
  deal:
    hands: {bene-gesserit: [baliset], emperor: [karama]}
    treachery: [kulon, shield]
steps:
  - until: {prompt: bid}
  - bene-gesserit bid: 1
  - emperor pass
  - emperor pass
  - bene-gesserit bid: 20
  - emperor pass
  - emperor karama: {cancel: worthless-as-karama}
  - expect:
      bene-gesserit: {hand: [shield]}
