title: Bribes that two factions pay each other do not cancel out
cites:
  - bribes.escrow: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: revival
  - emperor bribe: {to: guild, spice: 4}
  - guild bribe: {to: emperor, spice: 4}
  - expect:
      emperor: {spice: 6, bribes: 4}
      guild: {spice: 1, bribes: 4}
