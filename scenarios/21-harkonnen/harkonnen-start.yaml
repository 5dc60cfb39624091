title: The Harkonnen start with ten spice, ten forces in Carthag, ten in reserve and two cards
cites:
  - harkonnen.start: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11}
  deal:
    hands: {harkonnen: [lasgun, shield]}
steps:
  - until: storm
  - expect:
      harkonnen: {spice: 10, reserves: 10, tanks: 0, board.carthag.harkonnen: 10, hand: [lasgun, shield]}
      emperor: {hand-size: 1}
