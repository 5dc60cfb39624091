title: Charity brings 0 or 1 spice up to exactly 2, and is refused at 2
cites:
  - charity.claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: charity, faction: fremen}
  - fremen claim-charity:
    refused: charity.claim
branches:
  two spice:
    - fremen bribe: {to: emperor, spice: 1}
    - fremen claim-charity:
      refused: charity.claim
    - expect:
        fremen: {spice: 2}
  one spice:
    - fremen bribe: {to: emperor, spice: 2}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        emperor: {spice: 10, factions.fremen.spice: hidden}
  no spice:
    - fremen bribe: {to: emperor, spice: 3}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        emperor: {spice: 10}
  no claim:
    - fremen bribe: {to: emperor, spice: 3}
    - until: bidding
    - expect:
        fremen: {spice: 0}
