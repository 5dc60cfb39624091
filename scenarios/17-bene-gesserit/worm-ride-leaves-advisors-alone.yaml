title: Fremen riding away from their ally's advisors flip them, and a Karama holds them without undoing the ride
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
  - bene-gesserit.advisors.alone.other-causes: revised-2.3 p15
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, the-great-flat, shai-hulud, old-gap, shai-hulud, hagga-basin]
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {the-great-flat: 1}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - bene-gesserit become-advisors
  - until: {turn: 2, prompt: nexus}
  - fremen ally: bene-gesserit
  - bene-gesserit ally: fremen
  - fremen done
  - bene-gesserit done
  - emperor done
  - until: {prompt: nexus}  # pile B's worm has spared the ally
  - until: {prompt: ride}
branches:
  all ride:
    - fremen ride: {forces: 3, from: the-great-flat, to: basin}
    - expect:
        public: {board.the-great-flat.bene-gesserit: 1}
  held:
    - fremen ride: {forces: 3, from: the-great-flat, to: basin}
    - emperor karama: {cancel: advisor-flip}
    - expect:
        public: {board.the-great-flat: {fremen: 0, bene-gesserit: {advisors: 1}}, board.basin.fremen: 3}
  one stays:
    - fremen ride: {forces: 2, from: the-great-flat, to: basin}
    - expect:
        public: {board.the-great-flat.bene-gesserit: {advisors: 1}}
