title: Spice Collection is held, and pays stronghold income, when no spice lies on the map
cites:
  - game.phase-order: rulebook p7
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: {atreides: 2, harkonnen: 5, guild: 8}
  deal:
    spice: [funeral-plain, the-great-flat]
steps:
  - until: storm
  - atreides dial: 14
  - guild dial: 0  # 1 + 14 = 15, over both blows
  - until: collection
  - expect:
      public: {phase: collection, board.funeral-plain.spice: 0, board.the-great-flat.spice: 0}
      atreides: {spice: 10}
  - until: mentat
  - expect:
      atreides: {spice: 12}
      harkonnen: {spice: 12}
      guild: {spice: 6}
