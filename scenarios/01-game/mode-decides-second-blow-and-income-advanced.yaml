title: Only the Advanced game has a second spice blow and stronghold income (Advanced)
cites:
  - game.mode: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, guild: 11}
  deal:
    spice: [red-chasm, old-gap]
steps:
  - until: mentat
  - expect:
      public: {discards: {spice-a: red-chasm, spice-b: old-gap}, board.old-gap.spice: 6}
      atreides: {spice: 12}
      guild: {spice: 6}
