title: A side that has sealed its plan must answer about its cards as the plan has them
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [crysknife], harkonnen: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  the weapon is in the plan:
    - emperor plan: {leader: bashar, weapon: crysknife}
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: no
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: yes
  it is not:
    - emperor plan: {leader: bashar}
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: no
