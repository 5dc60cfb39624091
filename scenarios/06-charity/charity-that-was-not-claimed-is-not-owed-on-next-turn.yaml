title: Charity that was not claimed is not owed on the next turn
cites:
  - charity.claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: {turn: 3, phase: charity, faction: fremen}
  - expect:
      fremen: {spice: 0}
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
