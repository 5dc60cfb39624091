title: The aggressor's turn lasts until its last battle, and a faction with no battle takes no turn
cites:
  - battle.aggressor: rulebook p10
  - battle.surviving-leaders: rulebook p11
start:
  game: [basic, advanced]
  factions: {fremen: 5, atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: battle, faction: atreides}
  - expect:
      public: {queue: {done: [], current: atreides, waiting: [harkonnen, guild, emperor]}}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      public: {queue: {done: [], current: atreides, waiting: [harkonnen, guild, emperor]}}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: dr-wellington-yueh}
  - guild plan: {leader: staban-tuek}
  - expect:
      public: {queue: {done: [atreides], current: harkonnen, waiting: [emperor]}}
  - harkonnen fight: {in: habbanya-sietch, against: emperor}
  - harkonnen plan: {leader: umman-kudu}
  - emperor plan: {leader: bashar}
  - until: collection
    applies: [battle.surviving-leaders]
  - expect:
      public: {queue: none}
