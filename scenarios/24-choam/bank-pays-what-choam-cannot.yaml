title: CHOAM pays what it has toward a claim, the bank pays the rest, and no debt remains
cites:
  - choam.charity-shortfall
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, atreides: 14}
  rulings: {choam-charity-shortfall: bank-pays-rest}
steps:
  - until: {prompt: charity}
  - fremen bribe: {to: atreides, spice: 3}
branches:
  choam has one of the two:
    - choam bribe: {to: atreides, spice: 7}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2, factions.choam.spice: hidden}
        choam: {spice: 0}
    - until: {turn: 2, phase: charity, prompt: charity}
    - expect:
        choam: {spice: 6}  # the whole income
  choam has nothing:
    - choam bribe: {to: atreides, spice: 8}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        choam: {spice: 0}
