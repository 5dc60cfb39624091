title: A Karama in hand or already played halves the fare that a promised shipment holds
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [karama], harkonnen: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
  - emperor answer: yes
  - emperor bribe: {to: harkonnen, spice: 10}
    refused: card.truthtrance.binding
  - emperor bribe: {to: harkonnen, spice: 9}
  - emperor karama: {ship: emperor}
  - emperor bribe: {to: harkonnen, spice: 1}
    refused: card.truthtrance.binding
  - emperor ship: {forces: 1, to: polar-sink}
