title: A cancel at one worm leaves the Fremen and their ally safe from the next
cites:
  - karama.cancel.worm-immunity: faq-2020 p7
  - karama.cancel.fremen-ally-help
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, the-great-flat, funeral-plain, shai-hulud, old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: fremen}
branches:
  Fremen at both worms:
    - fremen ship: {forces: {regular: 3, elite: 2}, to: the-great-flat}
    - fremen move: {forces: 2, from: the-great-flat, to: funeral-plain}
    - until: {turn: 3, phase: spice-blow}
    - guild karama: {cancel: worm-immunity}
    - fremen done
    - emperor done
    - guild done
    - fremen done
    - emperor done
    - guild done
    - fremen ride: {forces: 2, from: funeral-plain, to: carthag}
    - expect:
        public: {board.the-great-flat.fremen: 0, board.carthag.fremen: 2, factions.fremen.tanks: {regular: 1, elite: 2}}
  the ally at both worms:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: the-great-flat}
    - emperor move: {forces: 1, from: the-great-flat, to: funeral-plain}
    - until: {turn: 3, phase: spice-blow}
    - guild karama: {cancel: fremen-ally-help}
    - fremen done
    - emperor done
    - guild done
    - expect:
        public: {board.the-great-flat.emperor: 0, board.funeral-plain: {emperor: 1, spice: 0}, factions.emperor.tanks: 2}
  Fremen, then the ally:
    - fremen ship: {forces: 3, to: the-great-flat}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: funeral-plain}
    - until: {turn: 3, phase: spice-blow}
    - guild karama: {cancel: worm-immunity}
    - fremen done
    - emperor done
    - guild done
    - expect:
        public: {board.the-great-flat.fremen: 0, board.funeral-plain: {emperor: 2, spice: 0}}
  the ally, then Fremen:
    - fremen ship: {forces: 3, to: funeral-plain}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-great-flat}
    - until: {turn: 3, phase: spice-blow}
    - guild karama: {cancel: fremen-ally-help}
    - fremen done
    - emperor done
    - guild done
    - expect:
        public: {board.the-great-flat.emperor: 0, board.funeral-plain: {fremen: 3, spice: 0}}
