title: Under whole-phase a Karama on an additional worm stops every use until the phase ends
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.extra-worm
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {karama-duration: whole-phase}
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
    refused: [karama.cancel.extra-worm, karama.cancel]
  - expect:
      public: {board.basin.emperor: 2}
