title: Inflation may be placed late in the game, by a CHOAM without spice
cites:
  - choam.inflation.place: revised-2.3 p27
start:
  game: basic
  factions: {choam: 8, atreides: 11}
steps:
  - until: {turn: 8, phase: bidding, faction: choam}
  - choam bid: 34  # 2 + 8 x 4
  - until: mentat
  - choam inflation: double
  - until: {turn: 9, phase: bidding}
  - expect:
      choam: {spice: 8}
      public: {inflation: double}
