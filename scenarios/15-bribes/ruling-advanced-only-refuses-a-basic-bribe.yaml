title: Under advanced-only no bribe can be paid in the Basic game
cites:
  - bribes.who: rulebook p12
start:
  game: basic
  factions: {emperor: 8, guild: 11}
  rulings: {bribes-in-basic: advanced-only}
steps:
  - until: storm
  - guild bribe: {to: emperor, spice: 4}
    refused: bribes.who
  - until: mentat
  - emperor bribe: {to: guild, spice: 1}
    refused: bribes.who
