title: A Karama cannot be promised in a battle that has nothing for it to cancel
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [karama], guild: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - guild truthtrance: {ask: emperor, whether: {will-play: karama}}
  - emperor answer: yes
    refused: [card.truthtrance.binding, card.truthtrance]
