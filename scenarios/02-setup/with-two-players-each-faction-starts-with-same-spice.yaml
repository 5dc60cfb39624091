title: With two players each faction starts with the same spice, forces and cards as with six
cites:
  - setup.spice: rulebook p6
  - setup.forces: rulebook p6
  - setup.treachery: rulebook p6
start:
  game: [basic, advanced]
  factions: {guild: 8, harkonnen: 11}
steps:
  - until: storm
  - expect:
      public: {board.tueks-sietch.guild: 5, board.carthag.harkonnen: 10}
      guild: {spice: 5, reserves: 15, hand-size: 1}
      harkonnen: {spice: 10, reserves: 10, hand-size: 2}
