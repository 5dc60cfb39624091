title: A rival's Charity comes out of CHOAM's spice, not from the bank as CHOAM's own claim would
cites:
  - charity.claim: rulebook p8
start:
  game: basic
  factions: {fremen: 8, choam: 11, emperor: 14}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: {turn: 2, prompt: charity}
  - fremen claim-charity:
    without: [choam.own-claim]
  - expect:
      fremen: {spice: 2}
      choam: {spice: 12}  # 2 + 6 + 6 - 2
    without: [choam.own-claim]
