title: With the ruling no-battle, a faction with a force in the storm fights nobody in that territory, while the others there do
cites:
  - battle.in-storm: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, harkonnen: 14}
  rulings: {battle-partly-in-storm: no-battle}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 9, false-wall-west@17: 1}
  - emperor dial: 16
  - harkonnen dial: 0  # sector 17
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-west@16}
branches:
  two enemies:
    - until: battle
    - expect:
        public: {board.false-wall-west: {emperor: 2, fremen: 10}}
    - emperor fight: {in: false-wall-west, against: fremen}
      refused: battle.in-storm
    - until: collection
    - expect:
        public: {battle: none, board.false-wall-west: {emperor: 2, fremen: 10}}
  a third stands wholly in the clear:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: false-wall-west@16}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: false-wall-west, against: fremen}
      refused: battle.in-storm
    - emperor fight: {in: false-wall-west, against: harkonnen}
    - emperor plan: {leader: hasimir-fenring}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        public: {phase: collection, board.false-wall-west: {emperor: 2, fremen: 10, harkonnen: 0}}
