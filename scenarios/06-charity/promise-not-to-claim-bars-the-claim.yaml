title: A faction that promised not to claim may only end its turn
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: {turn: 2, phase: charity, faction: fremen}
  - emperor truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
  - fremen answer: no
  - fremen claim-charity:
    refused: card.truthtrance.binding
  - fremen done
  - expect:
      public: {prompt.factions: [emperor]}
      fremen: {spice: 0}
