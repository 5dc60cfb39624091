title: In the Advanced game the forces behind a token count half unless supported
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: advanced
  factions: {richese: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: ein-calimar, dial: 2}
    refused: [richese.no-field.battle, battle.advanced.dial]
  - richese plan: {leader: ein-calimar, dial: 3, spice: 3}
  - atreides plan: {leader: duncan-idaho}
  - expect:
      public: {battle.winner: richese}
      richese: {tanks: 3, spice: 1, reserves: 17}
