title: The Atreides start with ten spice, ten forces in Arrakeen and ten in reserve
cites:
  - atreides.start: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: storm
  - expect:
      atreides: {spice: 10, reserves: 10, tanks: 0, board.arrakeen.atreides: 10, hand-size: 1}
