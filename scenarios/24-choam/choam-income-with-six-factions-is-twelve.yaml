title: CHOAM takes 2 spice for each of six factions before anyone may claim
cites:
  - choam.opening-income: choam-richese p7
start:
  game: [basic, advanced]
  factions: {emperor: 2, atreides: 5, harkonnen: 8, guild: 11, fremen: 14, choam: 17}
steps:
  - until: {prompt: charity}
  - expect:
      choam: {spice: 14}  # 2 + 12
      emperor: {spice: 10}
