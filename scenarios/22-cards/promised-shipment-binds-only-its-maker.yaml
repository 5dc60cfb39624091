title: A promise about a shipment governs its maker's turn and nobody else's
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides truthtrance: {ask: emperor, whether: {will-ship-to: carthag}}
    without: [charity-order.others-unchanged]
  - emperor answer: yes
  - atreides ship: {forces: 1, to: polar-sink}
    without: [card.truthtrance.binding]
  - atreides done:
    without: [card.truthtrance.binding]
  - emperor done:
    refused: card.truthtrance.binding
    without: [charity-order.truthtrance]
  - emperor ship: {forces: 1, to: carthag}
    applies: [card.truthtrance.binding]
    without: [charity-order.truthtrance]
  - expect:
      public: {board.carthag.emperor: 1}
