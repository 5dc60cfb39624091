title: The Fremen special victory needs no forces on the map, and waits for the last turn
cites:
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}  # no Guild, whose own victory a ruling may put first
  turns: 2
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  # All ten Fremen die.
  - fremen plan: {leader: jamis}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - expect:
      public: {winners: []}
branches:
  the rival has left:
    - emperor move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  the rival stays:
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: default}  # with no Guild they win all the same, but not by their own rule
