title: A battle against the 0 is fought with leaders and cards, and Richese can win it
cites:
  - richese.no-field.zero-fights
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {richese: [crysknife]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: talis-balt, dial: 1}
    refused: richese.no-field.battle
  - richese plan: {leader: talis-balt, weapon: crysknife}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public: {battle.winner: richese, board.arrakeen: {richese: 0, atreides: 0}}
      richese: {spice: 9, tanks: 0, reserves: 20}  # 5 - 1 + 5 for Thufir Hawat
      atreides: {tanks: 10}
