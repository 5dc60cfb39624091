title: Under any-after-first the Fremen may place pile B's first worm if pile A had one, and otherwise it strikes as usual
cites:
  - fremen.extra-worms: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {extra-worm-scope: any-after-first}
  deal:
    spice: [red-chasm, hagga-basin, shai-hulud, old-gap, shai-hulud, funeral-plain]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: basin}
  - until: {turn: 2, phase: spice-blow}
  - fremen send-worm: basin
    refused: fremen.extra-worms
  - fremen done
  - emperor done
branches:
  they place it:
    - fremen send-worm: basin
    - expect:
        public: {prompt.name: nexus, board.basin.emperor: 0, board.hagga-basin.spice: 6}
  they do not:
    - expect:
        public: {prompt.name: nexus, board.basin.emperor: 2, board.hagga-basin.spice: 0}
