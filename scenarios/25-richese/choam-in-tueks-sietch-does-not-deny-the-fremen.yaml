title: CHOAM, unlike Richese, may hold Tuek's Sietch without denying the Fremen
cites:
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {choam: 8, fremen: 11, guild: 14}
  turns: 1
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: tueks-sietch}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: tueks-sietch, against: guild}
  - choam plan: {leader: frankos-aru}
  - guild plan: {leader: guild-rep}
  - until: game-over
  - expect:
      public: {winners: [fremen], victory: fremen}
