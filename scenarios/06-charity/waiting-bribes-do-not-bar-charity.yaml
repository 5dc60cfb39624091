title: Spice in front of the shield neither bars a claim nor reduces it
cites:
  - charity.ignores-bribes
  - charity.claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: charity, faction: fremen}
  - fremen bribe: {to: emperor, spice: 3}
  - emperor bribe: {to: fremen, spice: 6}
  - fremen claim-charity
  - expect:
      fremen: {spice: 2, bribes: 6}
  - until: {turn: 2, phase: charity, faction: fremen}
  - expect:
      fremen: {spice: 8, bribes: 0}
  - fremen claim-charity:
    refused: charity.claim
