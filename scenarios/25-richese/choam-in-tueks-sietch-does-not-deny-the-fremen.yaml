title: CHOAM, unlike Richese, may hold Tuek's Sietch without denying the Fremen
notes: Without the Guild, Fremen who were denied would have only the default victory.
cites:
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {choam: 8, fremen: 11, emperor: 14}
  turns: 1
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: tueks-sietch}
  - until: game-over
  - expect:
      public: {winners: [fremen], victory: fremen, board.tueks-sietch.choam: 1}
