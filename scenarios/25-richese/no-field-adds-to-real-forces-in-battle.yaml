title: Richese may dial its real forces and the token's number together
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: habbanya-sietch, against: atreides}
  - richese plan: {leader: ein-calimar, dial: 6}
    refused: richese.no-field.battle
  - richese plan: {leader: ein-calimar, dial: 5}
  - atreides plan: {leader: duncan-idaho}
  - expect:
      public: {battle.winner: richese, board.habbanya-sietch.richese: 0}
      richese: {tanks: 5, reserves: 15}
