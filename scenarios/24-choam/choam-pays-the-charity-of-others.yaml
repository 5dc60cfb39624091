title: Each claim by another faction comes out of CHOAM's spice
cites:
  - choam.pays-charity: choam-richese p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, choam: 14}
steps:
  - until: {prompt: charity}
  - fremen bribe: {to: choam, spice: 3}  # 3 - 3 = 0
  - guild bribe: {to: choam, spice: 4}  # 5 - 4 = 1
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
      choam: {spice: 6}  # 2 + 6 - 2
  - fremen done
  - guild claim-charity
  - expect:
      guild: {spice: 2}
      choam: {spice: 5}  # 6 - 1
