title: The first worm of pile B is not the Fremen's to place, although pile A had one
cites:
  - spice-blow.worm-location: rulebook p8
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [red-chasm, hagga-basin, shai-hulud, old-gap, shai-hulud, funeral-plain]
steps:
  - until: {turn: 2, phase: spice-blow}
  - fremen send-worm: basin
    refused: fremen.extra-worms
  - fremen done
  - emperor done
  - fremen send-worm: basin
    refused: fremen.extra-worms
  - expect:
      public: {prompt.name: nexus, board.hagga-basin.spice: 0}
