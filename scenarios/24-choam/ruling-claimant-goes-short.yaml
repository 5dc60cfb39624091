title: Under the ruling claimant-goes-short a claimant gets only what CHOAM has
cites:
  - choam.charity-shortfall
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, atreides: 14}
  rulings: {choam-charity-shortfall: claimant-goes-short}
steps:
  - until: {prompt: charity}
  - fremen bribe: {to: atreides, spice: 3}
branches:
  choam has one of the two:
    - choam bribe: {to: atreides, spice: 7}
    - fremen claim-charity
    - expect:
        fremen: {spice: 1}
        choam: {spice: 0}
  choam has nothing:
    - choam bribe: {to: atreides, spice: 8}
    - fremen claim-charity
    - expect:
        fremen: {spice: 0}
        choam: {spice: 0}
  choam has enough:
    - choam bribe: {to: atreides, spice: 5}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
        choam: {spice: 1}
  the bank still pays choam's own claim:
    - choam bribe: {to: atreides, spice: 8}
    - fremen done
    - choam claim-charity
    - expect:
        choam: {spice: 2}
