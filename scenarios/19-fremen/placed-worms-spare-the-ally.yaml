title: A worm that the Fremen place or call spares them, and their ally as they choose
cites:
  - fremen.ally.worm-protection: rulebook p16
  - fremen.extra-worms: rulebook p16
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap, hagga-basin, shai-hulud, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 1, elite: 1}, to: basin}
  - until: {turn: 3, phase: spice-blow}
branches:
  placed on the ally:
    - fremen send-worm: basin
    - expect:
        public: {board.basin.emperor: {regular: 1, elite: 1}}
  placed without protection:
    - fremen permit: {worm-protection: false}
    - fremen send-worm: basin
    - expect:
        public: {board.basin.emperor: 0, factions.emperor.tanks: {regular: 1, elite: 1}}
  called on the ally:
    - fremen special-karama: {worm: basin}
    - until: {prompt: nexus}
    - expect:
        public: {board.basin.emperor: {regular: 1, elite: 1}}
  called without protection:
    - fremen permit: {worm-protection: false}
    - fremen special-karama: {worm: basin}
    - until: {prompt: nexus}
    - expect:
        public: {board.basin.emperor: 0}
