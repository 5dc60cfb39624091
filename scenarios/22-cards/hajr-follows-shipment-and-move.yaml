title: Hajr follows a shipment and a move, and gives the Fremen their two territories again
cites:
  - card.hajr: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  turns: 1
  deal:
    hands: {fremen: [hajr]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - fremen move: {forces: 3, from: the-great-flat, to: polar-sink}
  - fremen hajr
  - fremen move: {forces: 3, from: polar-sink, to: arrakeen}
  - expect:
      public: {board.arrakeen.fremen: 3, board.polar-sink.fremen: 0}
      fremen: {spice: 3}
