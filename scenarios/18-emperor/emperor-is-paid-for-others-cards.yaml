title: Others pay the Emperor for their cards, at once, and the Emperor pays the bank
cites:
  - emperor.card-payments: rulebook p19
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 4
  - emperor pass
  - harkonnen pass
  - expect:
      atreides: {spice: 6}
      emperor: {spice: 14, bribes: 0}
  - emperor bid: 13
  - harkonnen pass
  - atreides pass
  - expect:
      emperor: {spice: 1, hand-size: 2}
      atreides: {spice: 6}
      harkonnen: {spice: 10}
  - harkonnen bid: 2
  - atreides pass
  - emperor pass
  - expect:
      emperor: {spice: 3}
      harkonnen: {spice: 8, hand-size: 4}  # nothing for the free card
