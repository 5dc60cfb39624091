title: A claim of one spice is the turn's one claim
cites:
  - charity.once
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: charity, faction: fremen}
  - fremen bribe: {to: emperor, spice: 2}
  - fremen claim-charity
  - fremen bribe: {to: emperor, spice: 1}
  - fremen claim-charity:
    refused: charity.once
