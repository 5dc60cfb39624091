title: A worm that the Fremen place or call spares their own forces and takes the spice under them
cites:
  - fremen.worm-immunity: rulebook p16
  - fremen.extra-worms: rulebook p16
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    hands: {fremen: [karama]}
    spice: [broken-land, the-great-flat, shai-hulud, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - until: {turn: 2, phase: spice-blow}
branches:
  placed:
    - until: {prompt: send-worm}
    - fremen send-worm: the-great-flat
    - expect:
        public: {board.the-great-flat: {fremen: 2, spice: 0}}
  called:
    - fremen special-karama: {worm: the-great-flat}
    - expect:
        public: {board.the-great-flat: {fremen: 2, spice: 0}}
