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
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 1
    - until: {turn: 2, phase: charity, faction: fremen}
    - fremen claim-charity:
      refused: charity.claim
    - expect:
        fremen: {spice: 2}
  one spice:
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 2
    - until: {turn: 2, phase: charity, faction: fremen}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        emperor: {spice: 12, factions.fremen.spice: hidden}  # 10 + 2 for the card
  no spice:
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 3
    - until: {turn: 2, phase: charity, faction: fremen}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        emperor: {spice: 13}  # 10 + 3 for the card
  no claim:
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 3
    - until: {turn: 2, phase: charity, faction: fremen}
    - until: bidding
    - expect:
        fremen: {spice: 0}
