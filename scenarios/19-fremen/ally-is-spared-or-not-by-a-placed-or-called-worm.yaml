title: Fremen with no forces on the map decide whether a worm that they place or call spares their ally
cites:
  - fremen.ally.worm-protection: rulebook p16
  - fremen.extra-worms: rulebook p16
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    hands: {fremen: [karama]}
    spice: [broken-land, hagga-basin, shai-hulud, habbanya-erg, funeral-plain, shai-hulud, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - fremen fight: {in: sietch-tabr, against: atreides}
  - fremen plan: {leader: jamis}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: old-gap@10}
  - until: {turn: 3, phase: spice-blow}
branches:
  placed, and spared:
    - until: {prompt: send-worm}
    - fremen send-worm: old-gap
    - expect:
        public: {board.old-gap.emperor: 2}
  placed, and not spared:
    - fremen permit: {worm-protection: false}
    - until: {prompt: send-worm}
    - fremen send-worm: old-gap
    - expect:
        public: {board.old-gap.emperor: 0}
  called, and spared:
    - fremen special-karama: {worm: old-gap}
    - expect:
        public: {board.old-gap.emperor: 2}
  called, and not spared:
    - fremen permit: {worm-protection: false}
    - fremen special-karama: {worm: old-gap}
    - expect:
        public: {board.old-gap.emperor: 0}
