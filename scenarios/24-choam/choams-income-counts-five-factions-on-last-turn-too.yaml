title: CHOAM's income counts five factions, on the last turn too
cites:
  - choam.opening-income: choam-richese p7
start:
  game: [basic, advanced]
  factions: {emperor: 2, atreides: 5, choam: 8, guild: 11, harkonnen: 14}
  turns: 2
steps:
  - until: {prompt: charity}
  - expect:  # 2 + 10
      choam: {spice: 12}
      emperor: {spice: 10}
      guild: {spice: 5}
  - until: {turn: 2, prompt: charity}
  - expect:
      choam: {spice: 22}
