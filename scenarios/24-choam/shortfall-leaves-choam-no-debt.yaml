title: CHOAM pays a claim with exactly enough, the bank pays the next in full, and CHOAM's next income is whole
cites:
  - choam.charity-shortfall
  - choam.pays-charity: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: polar-sink}  # the Guild is paid 10
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@6}
  - guild bribe: {to: choam, spice: 15}
  - until: {turn: 2, phase: charity, faction: choam}
  - choam bribe: {to: guild, spice: 27}  # of 2 + 6 + 15 + 6
  - until: {phase: charity, faction: emperor}
  - emperor claim-charity
  - expect:
      choam: {spice: 0}
      emperor: {spice: 2}
  - until: {phase: charity, faction: guild}
  - guild claim-charity
  - expect:
      choam: {spice: 0}
      guild: {spice: 2}
  - until: {turn: 3, prompt: charity}
  - expect:
      choam: {spice: 6}
