title: In Basic a Karama has no special power
cites:
  - karama.special: rulebook p14
start:
  game: basic
  factions: {emperor: 8, guild: 11, fremen: 14}
  deal:
    hands: {guild: [karama], fremen: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: basin}
  - guild special-karama: {stop: emperor}
    refused: [karama.special, game.mode]
  - until: {turn: 2, phase: spice-blow}
  - fremen special-karama: {worm: basin}
    refused: [karama.special, game.mode]
