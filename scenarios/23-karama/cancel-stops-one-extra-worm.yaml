title: A Karama stops the placing of one additional worm, and the Fremen place the next
cites:
  - karama.cancel.extra-worm
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, hagga-basin, shai-hulud, shai-hulud, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: basin}
  - emperor move: {forces: 1, from: basin, to: sihaya-ridge}
  - until: {turn: 2, phase: spice-blow}
  - fremen send-worm: basin
  - emperor karama: {cancel: extra-worm}
  - fremen send-worm: sihaya-ridge
  - expect:
      public: {board.basin.emperor: 1, board.sihaya-ridge.emperor: 0, factions.emperor.tanks: 1}
