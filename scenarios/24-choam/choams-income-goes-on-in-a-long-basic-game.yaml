title: CHOAM's opening income comes every turn, however rich it grows
cites:
  - choam.opening-income: choam-richese p7
start:
  game: basic
  factions: {choam: 8, emperor: 11, guild: 14}
steps:
  - until: {turn: 5, prompt: charity}
  - expect:
      choam: {spice: 32}  # 2 + 5 * 6
  - until: {turn: 10, prompt: charity}
  - expect:
      choam: {spice: 62}
