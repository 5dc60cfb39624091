title: Only the Advanced game has a second spice blow and stronghold income (Basic)
cites:
  - game.mode: rulebook p13
start:
  game: basic
  factions: {atreides: 8, guild: 11}
  deal:
    spice: [red-chasm]
steps:
  - until: mentat
  - expect:
      public: {discards: {spice-a: red-chasm, spice-b: none}, board.old-gap.spice: 0}
      atreides: {spice: 10}
      guild: {spice: 5}
