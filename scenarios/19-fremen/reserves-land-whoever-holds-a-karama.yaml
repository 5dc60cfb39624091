title: Fremen reserves land at once, although a rival holds a Karama
cites:
  - karama.immune.advantages: faq-2020 p7
  - fremen.shipment: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
    applies: [karama.immune.advantages]
  - until: shipment
  - expect:
      public: {prompt: {name: shipment, factions: [fremen]}, board.the-great-flat.fremen: 3}
