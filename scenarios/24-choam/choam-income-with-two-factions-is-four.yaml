title: CHOAM takes 2 spice for each of two factions as every Charity phase opens, however rich it is
cites:
  - choam.opening-income: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
steps:
  - until: charity
  - expect:
      choam: {spice: 2}
  - until: {prompt: charity}
  - expect:
      choam: {spice: 6}  # 2 + 4
      atreides: {spice: 10}
  - until: {turn: 2, phase: charity, prompt: charity}
  - expect:
      choam: {spice: 10}
