title: Richese may dial the token's number and real forces from another sector, with support
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: advanced
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: pasty-mesa@5}
  - emperor bribe: {to: richese, spice: 5}
  - until: {turn: 2, phase: storm}
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: pasty-mesa@8}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@7}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: pasty-mesa, against: emperor}
  - richese plan: {leader: talis-balt, dial: 5, spice: 5}
    refused: [richese.no-field.battle, battle.advanced.dial]
  - richese plan: {leader: talis-balt, dial: 4, spice: 4}
  - emperor plan: {leader: captain-aramsham}
  - expect:
      public: {battle.winner: richese, board.pasty-mesa.richese: 0}
      richese: {tanks: 4, spice: 2}
