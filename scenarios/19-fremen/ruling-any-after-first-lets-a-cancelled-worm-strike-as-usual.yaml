title: Under any-after-first a cancelled placing leaves pile B's worm to strike its own territory
cites:
  - fremen.extra-worms: rulebook p16
  - karama.cancel.extra-worm
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {extra-worm-scope: any-after-first, double-blow-nexus: once-at-end}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, hagga-basin, shai-hulud, old-gap, shai-hulud, funeral-plain]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: basin}
  - until: {turn: 2, phase: spice-blow}
  - fremen send-worm: basin
  - emperor karama: {cancel: extra-worm}
  - expect:
      public: {prompt.name: nexus, board.basin.emperor: 2, board.hagga-basin.spice: 0}
