title: In the Basic game a promise to claim binds its maker and nobody else
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {emperor: 8, fremen: 11}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: {turn: 2, phase: charity, faction: fremen}
  - emperor truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
  - fremen answer: yes
  - emperor done
  - fremen done:
    refused: [card.truthtrance.binding, charity-order.truthtrance]
  - fremen claim-charity
  - fremen done
  - expect:
      public: {phase: bidding}
      fremen: {spice: 2}
