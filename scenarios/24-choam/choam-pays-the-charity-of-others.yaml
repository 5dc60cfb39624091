title: Each claim by another faction comes out of CHOAM's spice
cites:
  - choam.pays-charity: choam-richese p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, choam: 14}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3  # 3 - 3 = 0
  - guild pass
  - choam pass
  - guild bid: 4  # 5 - 4 = 1
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}  # so that neither game pays it any income
  - until: {turn: 2, prompt: charity}
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
      choam: {spice: 12}  # 2 + 6 + 6 - 2
  - fremen done
  - guild claim-charity
  - expect:
      guild: {spice: 2}
      choam: {spice: 11}  # 12 - 1
