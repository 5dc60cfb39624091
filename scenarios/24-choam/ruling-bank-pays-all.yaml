title: Under the ruling bank-pays-all CHOAM pays nothing toward a claim that it cannot cover
cites:
  - choam.charity-shortfall
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, atreides: 14}
  rulings: {choam-charity-shortfall: bank-pays-all}
steps:
  - until: {prompt: charity}
  - fremen bribe: {to: atreides, spice: 3}
branches:
  choam has one of the two:
    - choam bribe: {to: atreides, spice: 7}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        choam: {spice: 1}
  choam has exactly enough:
    - choam bribe: {to: atreides, spice: 6}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        choam: {spice: 0}
