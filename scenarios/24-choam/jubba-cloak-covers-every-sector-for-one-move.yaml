title: Jubba Cloak covers all sectors of the territory, and not the next storm
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [jubba-cloak]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 3, to: the-minor-erg@5}
  - choam move: {forces: 1, from: the-minor-erg@5, to: the-minor-erg@6}
  - until: {turn: 2, phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: the-minor-erg@7}
  - until: {turn: 3, prompt: dial}
  - choam dial: 2
  - emperor dial: 1  # from sector 3 to sector 6
  - choam jubba-cloak: the-minor-erg
  - expect:
      public: {storm: 6, board.the-minor-erg.choam: 4}
      choam: {tanks: 0}
  - until: {turn: 4, phase: spice-blow}
  - expect:
      public: {storm: 8, board.the-minor-erg@7.choam: 0}
      choam: {tanks: 1}
