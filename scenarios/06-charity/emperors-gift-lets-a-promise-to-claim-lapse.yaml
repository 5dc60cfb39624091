title: A promise to claim lapses when the Emperor's gift makes its maker too rich
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {fremen: 8, emperor: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [truthtrance]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: charity, faction: fremen}
  - harkonnen truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
  - fremen answer: yes
branches:
  a gift of 1:
    - emperor give: 1
    - fremen done:
      refused: [card.truthtrance.binding, charity-order.truthtrance]
  a gift of 2:
    - emperor give: 2
    - fremen done
    - expect:
        fremen: {spice: 2}
