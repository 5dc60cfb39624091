title: With the ruling battle, enemies in the storm's sector fight and the winner counts the stronghold
cites:
  - battle.required: rulebook p10
  - battle.total
start:
  game: advanced
  factions: {atreides: 17, fremen: 2, emperor: 5}
  rulings: {battle-under-storm: battle}
  deal:
    storm: [1]
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - atreides dial: 12
  - fremen dial: 0  # sector 13
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: sietch-tabr}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: sietch-tabr}  # half are lost on landing
  - until: battle
  - skip: phase-start
    without: [battle.in-storm]
  - expect:
      public: {prompt: {name: fight, factions: [atreides]}}
  - atreides fight: {in: sietch-tabr, against: fremen}
  - atreides plan: {leader: thufir-hawat, dial: 0.5}
  - fremen plan: {leader: jamis, dial: 2}  # 4 against 5.5
  - expect:
      public: {storm: 14, battle.winner: atreides, board.sietch-tabr: {atreides: 2, fremen: 0}}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [atreides], victory: strongholds}
