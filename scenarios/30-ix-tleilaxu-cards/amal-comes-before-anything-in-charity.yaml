title: Amal played as Charity opens comes before CHOAM's income, and may leave a faction poor enough to claim
cites:
  - amal.timing
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, emperor: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {emperor: [amal]}
steps:
  - until: charity
branches:
  before the income:
    - emperor amal
    - until: {prompt: charity}
    - expect:
        choam: {spice: 7}  # half of 2, and then 6
    - fremen claim-charity
    - expect:
        fremen: {spice: 2}
  not while the income waits:
    - until: {prompt: cancel-choam-charity}
    - emperor amal:
      refused: amal.timing
  not at the end of the phase:
    - until: {prompt: phase-end}
    - emperor amal:
      refused: amal.timing
