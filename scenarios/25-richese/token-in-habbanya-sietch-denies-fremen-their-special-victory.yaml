title: A token in Habbanya Sietch denies the Fremen their special victory
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {richese: 8, fremen: 11, guild: 14}
  turns: 1
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {winners: [guild], victory: guild}
