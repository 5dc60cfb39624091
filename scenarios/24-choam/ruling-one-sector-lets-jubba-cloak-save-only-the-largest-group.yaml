title: Under the ruling one-sector Jubba Cloak saves only CHOAM's largest group in the territory
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {jubba-cloak-sectors: one-sector}
  deal:
    hands: {choam: [jubba-cloak]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 4, to: the-minor-erg@5}
branches:
  the larger group is saved:
    - choam move: {forces: 3, from: the-minor-erg@5, to: the-minor-erg@6}
    - until: {turn: 3, prompt: dial}
    - choam dial: 2
    - emperor dial: 1  # from sector 3 to sector 6
    - choam jubba-cloak: the-minor-erg
    - expect:
        public: {board.the-minor-erg@5.choam: 0, board.the-minor-erg@6.choam: 3}
        choam: {tanks: 1}
  of equal groups the one in the lower sector:
    - choam move: {forces: 2, from: the-minor-erg@5, to: the-minor-erg@6}
    - until: {turn: 3, prompt: dial}
    - choam dial: 2
    - emperor dial: 1  # from sector 3 to sector 6
    - choam jubba-cloak: the-minor-erg
    - expect:
        public: {board.the-minor-erg@5.choam: 2, board.the-minor-erg@6.choam: 0}
  a larger group beyond the storm does not count:
    - choam move: {forces: 3, from: the-minor-erg@5, to: the-minor-erg@7}
    - until: {turn: 3, prompt: dial}
    - choam dial: 2
    - emperor dial: 1  # from sector 3 to sector 6
    - choam jubba-cloak: the-minor-erg
    - expect:
        public: {board.the-minor-erg@5.choam: 1, board.the-minor-erg@7.choam: 3}
