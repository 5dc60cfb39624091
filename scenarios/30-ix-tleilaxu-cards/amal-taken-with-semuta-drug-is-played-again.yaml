title: Amal taken with Semuta Drug may be played again before the same phase begins, and halves what is left
cites:
  - amal.effect
  - amal.timing
  - semuta-drug.take
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {atreides: [amal], emperor: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: spice-blow}
  - atreides amal
  - emperor semuta-drug: amal
  - emperor amal
  - expect:
      atreides: {phase: spice-blow, spice: 2}  # 10, then 5
      emperor: {hand: [shield]}
