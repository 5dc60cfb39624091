title: A defending token is revealed with the plans and caps the dial, from another sector too
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    traitors: {richese: [caid], emperor: [talis-balt]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@5}
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: pasty-mesa@8}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: pasty-mesa, against: richese}
  - emperor plan: {leader: caid, dial: 1}
  - expect:
      emperor: {factions.richese.no-field.value: hidden}
  - richese plan: {leader: talis-balt, dial: 6}
    refused: richese.no-field.battle
  - richese plan: {leader: talis-balt, dial: 3}
branches:
  it wins:
    - expect:
        public: {battle.winner: richese, board.pasty-mesa@8.richese: 2}
        richese: {tanks: 3, reserves: 15, no-field: none}
  it wins by a traitor:
    - richese call-traitor
    - expect:
        public: {board.pasty-mesa@8.richese: 5}
        richese: {tanks: 0, reserves: 15, no-field: none}
  it is betrayed:
    - emperor call-traitor
    - expect:
        public: {board.pasty-mesa.richese: 0}
        richese: {tanks: 5, reserves: 15, no-field: none}
