title: Storm foresight can be cancelled on a later turn, and leaves the Fremen their halved losses
cites:
  - karama.cancel.storm-foresight: faq-2020 p7
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    storm: [1, 2, 5]
steps:
  - until: storm
  - fremen dial: 12
  - emperor dial: 0
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - until: {turn: 2, phase: storm}
  - emperor karama: {cancel: storm-foresight}
  - until: mentat
  - expect:
      fremen: {storm: 14, next-storm: hidden}
  - until: {turn: 3, phase: spice-blow}
  - expect:
      fremen: {storm: 16, next-storm: 5, board.the-great-flat.fremen: 2}
