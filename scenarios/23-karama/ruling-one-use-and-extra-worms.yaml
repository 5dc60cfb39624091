title: Under one-use a Karama on an additional worm stops only its one use
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.extra-worm
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {karama-duration: one-use}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, hagga-basin, shai-hulud, shai-hulud, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: basin}
  - until: {turn: 2, phase: spice-blow}
  - fremen send-worm: basin
  - emperor karama: {cancel: extra-worm}
  - fremen send-worm: basin
  - expect:
      public: {board.basin.emperor: 0}
