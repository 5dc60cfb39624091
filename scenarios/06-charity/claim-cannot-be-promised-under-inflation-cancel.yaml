title: A faction with no spice cannot promise to claim while Inflation shows Cancel
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, choam: 14}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: mentat
  - choam inflation: cancel
  - until: {turn: 2, phase: charity, faction: fremen}
  - emperor truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
  - fremen answer: yes
    refused: card.truthtrance
  - fremen answer: no
  - expect:
      fremen: {spice: 0}
