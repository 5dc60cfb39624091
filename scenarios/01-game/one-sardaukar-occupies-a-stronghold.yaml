title: A lone Sardaukar occupies a stronghold, for ornithopters, collection, income and victory
cites:
  - board.occupy: rulebook p11
  - victory.solo: rulebook p11
  - movement.ornithopters: rulebook p9
  - collection.rate: rulebook p11
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: [emperor, guild, fremen]
  deal:
    spice: [broken-land, red-chasm]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 2}, to: arrakeen}  # 10 - 2 = 8 spice
branches:
  flight, collection and income:
    - emperor move: {forces: {elite: 1}, from: arrakeen, to: broken-land@12}
    - until: mentat
    - expect:
        public: {board.broken-land.spice: 5}
        emperor: {spice: 13}  # 8 + 3 + 2
  victory:
    - emperor move: {forces: {elite: 1}, from: arrakeen, to: carthag}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 1}, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [emperor], victory: strongholds}
