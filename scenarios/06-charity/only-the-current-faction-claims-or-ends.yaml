title: A faction can neither claim nor end a Charity turn before its own has come
cites:
  - charity.ordered: revised-2.3 p6
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, bene-gesserit: 14}
steps:
  - until: {phase: charity, faction: emperor}
  - fremen bribe: {to: emperor, spice: 2}
  - fremen claim-charity:
    refused: charity.ordered
  - fremen done:
    refused: charity.ordered
  - bene-gesserit claim-charity:
    refused: charity.ordered
  - emperor done
  - bene-gesserit claim-charity:
    refused: charity.ordered
  - bene-gesserit done:
    refused: charity.ordered
  - fremen claim-charity
  - fremen done
  - bene-gesserit claim-charity
  - expect:
      fremen: {spice: 2}
      bene-gesserit: {spice: 7}
