title: A cancelled immunity feeds the Fremen to a worm that they placed or called
cites:
  - karama.cancel.worm-immunity: faq-2020 p7
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama], fremen: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - until: {turn: 2, phase: spice-blow}
branches:
  placed:
    - fremen send-worm: the-great-flat
    - emperor karama: {cancel: worm-immunity}
    - expect:
        public: {board.the-great-flat.fremen: 0, factions.fremen.tanks: 3}
  called:
    - fremen special-karama: {worm: the-great-flat}
    - emperor karama: {cancel: worm-immunity}
    - expect:
        public: {board.the-great-flat.fremen: 0, factions.fremen.tanks: 3}
