title: Where two enemies meet on both sides of the storm, a sector says which battle comes first
cites:
  - battle.aggressor-chooses: rulebook p10
  - battle.storm-separated: rulebook p10
  - battle.in-storm: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 11, harkonnen: 14}
steps:
  - until: storm
  - atreides dial: 6
  - harkonnen dial: 0  # the storm stands in sector 7, and parts sectors 5 and 6 of Pasty Mesa from sector 8
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: pasty-mesa@5}
  - atreides move: {forces: 3, from: arrakeen, to: pasty-mesa@8}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@6}
branches:
  the far side first:
    - harkonnen move: {forces: 4, from: carthag, to: pasty-mesa@8}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: pasty-mesa@8, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        public: {board.pasty-mesa@8.harkonnen: 0, board.pasty-mesa@6.harkonnen: 1, prompt.name: fight}
  any sector of a side serves:
    - harkonnen move: {forces: 4, from: carthag, to: pasty-mesa@8}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: pasty-mesa@6, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        public: {board.pasty-mesa@8.harkonnen: 4, board.pasty-mesa@6.harkonnen: 0, prompt.name: fight}
  the territory alone means the lower sectors:
    - harkonnen move: {forces: 4, from: carthag, to: pasty-mesa@8}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: thufir-hawat, dial: 1}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        public: {board.pasty-mesa@8.atreides: 3, board.pasty-mesa@6.harkonnen: 0}
  not a side without a battle, nor the storm:
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: pasty-mesa@8, against: harkonnen}
      refused: battle.storm-separated
    - atreides fight: {in: pasty-mesa@7, against: harkonnen}
      refused: battle.in-storm
    - atreides fight: {in: pasty-mesa@5, against: harkonnen}
    - expect:
        public: {battle.in: pasty-mesa}
