title: Double doubles CHOAM's income for two factions and pays nobody unasked
cites:
  - choam.inflation.double: revised-2.3 p27
  - choam.inflation.place: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11}
  turns: 2
steps:
  - until: mentat
  - choam inflation: double
  - until: {turn: 2, phase: bidding}
  - expect:  # 6 + 2 x 4
      choam: {spice: 14}
      emperor: {spice: 10}
