title: Without a ruling, a claim that CHOAM cannot cover is still paid in full
cites:
  - choam.charity-shortfall
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, atreides: 14}
steps:
  - until: {prompt: charity}
  - fremen bribe: {to: atreides, spice: 3}
  - choam bribe: {to: atreides, spice: 7}  # 0 and 1 are left
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
      choam: {spice: 0}
