title: With their immunity cancelled the Fremen in the worm's territory are devoured and cannot ride (Basic)
cites:
  - karama.cancel.worm-immunity: faq-2020 p7
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [the-great-flat, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - until: {turn: 2, phase: spice-blow}
  - emperor karama: {cancel: worm-immunity}
  - expect:
      public: {board.the-great-flat.fremen: 0, board.sietch-tabr.fremen: 10, factions.fremen.tanks: 4}
  - fremen done
  - emperor done
  - fremen ride: {forces: 1, from: the-great-flat, to: basin}
    refused: [karama.cancel.worm-immunity, fremen.worm-ride]
