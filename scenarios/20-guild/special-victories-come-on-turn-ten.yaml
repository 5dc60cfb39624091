title: A game of the full ten turns ends in the Fremen's or the Guild's special victory
cites:
  - guild.special-victory: rulebook p19
  - fremen.special-victory: rulebook p16
start:
  game: basic
  factions: {guild: 8, fremen: 11, emperor: 14}
steps:
  - until: {turn: 10, phase: storm}
  - expect:
      public: {winners: []}
branches:
  the sietches are clear:
    - until: game-over
    - expect:
        public: {turn: 10, winners: [fremen], victory: fremen}
  a rival holds one:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 10, winners: [guild], victory: guild}
