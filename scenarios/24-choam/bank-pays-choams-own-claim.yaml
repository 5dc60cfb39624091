title: CHOAM may claim once with 0 or 1 spice after its income, and the bank pays
cites:
  - choam.own-claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
steps:
  - until: {prompt: charity}
branches:
  with none:
    - choam bribe: {to: atreides, spice: 8}
    - choam claim-charity
    - expect:
        choam: {spice: 2}
    - choam bribe: {to: atreides, spice: 2}
    - choam claim-charity:
      refused: [charity.once, charity-order.no-reopening]
  with one:
    - choam bribe: {to: atreides, spice: 7}
    - choam claim-charity
    - expect:
        choam: {spice: 2}
  not with two:
    - choam bribe: {to: atreides, spice: 6}
    - choam claim-charity:
      refused: [choam.own-claim, charity.claim]
