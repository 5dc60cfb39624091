title: A faction that is poor again cannot claim twice in a turn, but may on the next
cites:
  - charity.once
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: charity, faction: fremen}
  - fremen bribe: {to: emperor, spice: 3}
  - fremen claim-charity
  - fremen bribe: {to: emperor, spice: 2}
  - fremen claim-charity:
    refused: charity.once
  - expect:
      fremen: {spice: 0}
  - until: {turn: 2, phase: charity, faction: fremen}
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
