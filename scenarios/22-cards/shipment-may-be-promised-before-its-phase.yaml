title: A shipment within reach may be promised before the Shipment phase, and then binds
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: revival
  - atreides truthtrance: {ask: fremen, whether: {will-ship-to: the-great-flat}}
  - fremen answer: yes
  - until: {phase: shipment, faction: fremen}
  - fremen done:
    refused: card.truthtrance.binding
  - fremen ship: {forces: 1, to: the-great-flat}
  - fremen done
  - expect:
      public: {board.the-great-flat.fremen: 1}
