title: A faction with one spice and a waiting bribe gets one more, and a bribe that it paid counts against it
cites:
  - charity.ignores-bribes
  - charity.claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: storm
  - guild bribe: {to: emperor, spice: 1}
  - emperor bribe: {to: guild, spice: 9}
  - until: {phase: charity, faction: emperor}
  - emperor claim-charity
  - expect:
      emperor: {spice: 2, bribes: 1}
      guild: {spice: 4}
