title: A yes to a shipment is refused if the faction cannot pay for it, the place is closed or its turn is over
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {emperor: [shield], guild: [truthtrance]}
branches:
  it cannot pay:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 9
    - until: {phase: shipment, faction: emperor}
    - guild truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
  the stronghold is full:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - guild truthtrance: {ask: harkonnen, whether: {will-ship-to: tueks-sietch}}
    - harkonnen answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
  its turn is over:
    - until: {phase: shipment, faction: emperor}
    - emperor done
    - guild truthtrance: {ask: emperor, whether: {will-ship-to: arrakeen}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: no
