title: A shipment that is already impossible cannot be promised, even before the Shipment phase
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: basic
  factions: {atreides: 8, fremen: 11}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: revival
  - atreides truthtrance: {ask: fremen, whether: {will-ship-to: tueks-sietch}}
  - fremen answer: yes
    refused: card.truthtrance
