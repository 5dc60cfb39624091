title: A hidden 0 holds a third stronghold
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: carthag}
  - richese move: {forces: 1, from: carthag, to: arrakeen}
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {winners: [richese], victory: strongholds, turn: 2}
