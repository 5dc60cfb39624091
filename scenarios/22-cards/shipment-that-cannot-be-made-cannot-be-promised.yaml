title: A yes to a shipment is refused if the faction cannot pay for it, the place is closed or its turn is over
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {emperor: [shield], guild: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  it cannot pay:
    - emperor bribe: {to: guild, spice: 9}
    - guild truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
  the stronghold is full:
    - emperor ship: {forces: 1, to: tueks-sietch}
    - guild truthtrance: {ask: harkonnen, whether: {will-ship-to: tueks-sietch}}
    - harkonnen answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
  its turn is over:
    - emperor done
    - guild truthtrance: {ask: emperor, whether: {will-ship-to: arrakeen}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: no
