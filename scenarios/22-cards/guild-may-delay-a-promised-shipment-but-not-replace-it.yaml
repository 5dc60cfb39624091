title: The Guild may put off a promised shipment, but cannot move first, ship back to reserves or end its turn
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {guild: 8, emperor: 11}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: {phase: shipment, faction: guild}
  - emperor truthtrance: {ask: guild, whether: {will-ship-to: carthag}}
  - guild answer: yes
  - guild move: {forces: 5, from: tueks-sietch, to: south-mesa@5}
    refused: card.truthtrance.binding
  - guild ship: {forces: 2, from: tueks-sietch, to: reserves}
    refused: card.truthtrance.binding
  - guild wait
  - until: {phase: shipment, faction: guild}
  - guild done:
    refused: card.truthtrance.binding
  - guild ship: {forces: 1, from: tueks-sietch, to: carthag}
