title: Three strongholds win on the last turn although the Fremen's own condition is met
cites:
  - victory.last-turn-order: rulebook p16
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {guild: 8, fremen: 11, emperor: 14}
  turns: 1
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: arrakeen}
  - guild move: {forces: 1, from: arrakeen, to: carthag}
  - until: game-over
  - expect:
      public: {winners: [guild], victory: strongholds}
