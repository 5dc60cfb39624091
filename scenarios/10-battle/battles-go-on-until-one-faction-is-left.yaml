title: Three factions in one territory fight until a single one is left
cites:
  - battle.required: rulebook p10
  - battle.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}  # 10 - 6 = 4 spice
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}  # 10 - 4 = 6 spice
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}  # 5 + 6 + 4 = 15 spice
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: pasty-mesa, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      public: {prompt: {name: fight, factions: [harkonnen]}, board.pasty-mesa: {atreides: 0, harkonnen: 2, guild: 4}}
  - atreides fight: {in: pasty-mesa, against: guild}
    refused: [battle.aggressor, battle.aggressor-chooses]
  - harkonnen fight: {in: pasty-mesa, against: guild}
  - harkonnen plan: {leader: umman-kudu}
  - guild plan: {leader: staban-tuek}
  - expect:
      public: {phase: collection, battle.aggressor: harkonnen, board.pasty-mesa: {atreides: 0, harkonnen: 0, guild: 4}}
