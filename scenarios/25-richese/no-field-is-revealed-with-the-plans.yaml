title: A token in a battle stays hidden until both plans are shown, and caps Richese's dial
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: ein-calimar, dial: 4}
    refused: richese.no-field.battle
branches:
  richese wins:
    - richese plan: {leader: ein-calimar, dial: 2}
    - expect:
        atreides: {factions.richese.no-field.value: hidden, factions.richese.reserves: 20, board.arrakeen.richese: 0}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: richese, board.arrakeen: {richese: 1, atreides: 0}, factions.richese: {tanks: 2, reserves: 17, no-field: none, last-no-field: 3}}
  richese loses:
    - richese plan: {leader: talis-balt, dial: 3}
    - atreides plan: {leader: thufir-hawat, dial: 1}
    - expect:
        public: {battle.winner: atreides, factions.richese: {tanks: 3, reserves: 17}}
