title: CHOAM pays every claimant of a phase, whichever faction it is
cites:
  - choam.pays-charity: choam-richese p7
start:
  game: basic
  factions: {choam: 2, fremen: 5, guild: 8, richese: 11, harkonnen: 14, atreides: 17}
steps:
  - until: {phase: shipment, faction: choam}
  - fremen bribe: {to: choam, spice: 3}
  - guild bribe: {to: choam, spice: 4}
  - richese bribe: {to: choam, spice: 5}
  - harkonnen bribe: {to: choam, spice: 9}
  - atreides bribe: {to: choam, spice: 10}
  - until: {turn: 2, prompt: charity}
  - expect:
      choam: {spice: 57}  # 2 + 12 + 31 + 12
  - fremen claim-charity
  - guild claim-charity
  - richese claim-charity
  - harkonnen claim-charity
  - atreides claim-charity
  - expect:
      choam: {spice: 49}  # 57 - 2 - 1 - 2 - 1 - 2
      fremen: {spice: 2}
      guild: {spice: 2}
      richese: {spice: 2}
      harkonnen: {spice: 2}
      atreides: {spice: 2}
