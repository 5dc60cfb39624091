title: Under once-at-end a worm on pile A alone brings its Nexus after pile B, and a called worm shares that Nexus
cites:
  - spice-blow.double: rulebook p13
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
  rulings: {double-blow-nexus: once-at-end}
  deal:
    hands: {fremen: [karama]}
    spice: [the-great-flat, hagga-basin, shai-hulud, red-chasm, old-gap]
steps:
  - until: {turn: 2, phase: spice-blow}
branches:
  the drawn worm alone:
    - until: {prompt: nexus}
    - expect:
        public: {discards.spice-b: old-gap, board.hagga-basin.spice: 6, board.the-great-flat.spice: 0}
  a called worm as well:
    - fremen special-karama: {worm: hagga-basin}
    - emperor done
    - fremen done
    - expect:
        public: {phase: charity, board.hagga-basin.spice: 0}
