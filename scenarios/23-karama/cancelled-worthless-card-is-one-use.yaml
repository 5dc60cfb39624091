title: A cancelled worthless card is lost alone, and another worthless card or a real Karama still works
cites:
  - karama.cancel.worthless-as-karama: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, atreides: 14}
  deal:
    hands: {bene-gesserit: [kulon], emperor: [karama]}
    treachery: [baliset, karama, lasgun]
steps:
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit bid: 1
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit bid: 1
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit karama: {buy: true, with: kulon}
  - emperor karama: {cancel: worthless-as-karama}
  - expect:
      bene-gesserit: {hand: [baliset, karama], spice: 3}
branches:
  another worthless card:
    - bene-gesserit karama: {buy: true, with: baliset}
    - expect:
        bene-gesserit: {hand: [karama, lasgun]}
  a real Karama:
    - bene-gesserit karama: buy
    - expect:
        bene-gesserit: {hand: [baliset, lasgun]}
