title: Under advanced-only a bribe is paid as usual in the Advanced game
cites:
  - bribes.who: revised-2.3 p14
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
  rulings: {bribes-in-basic: advanced-only}
steps:
  - until: storm
  - guild bribe: {to: emperor, spice: 4}
  - expect:
      guild: {spice: 1}
      emperor: {bribes: 4}
