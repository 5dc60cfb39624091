title: Inflation is placed only once, even after it has left the game or been placed on Cancel
cites:
  - choam.inflation.place: revised-2.3 p27
  - choam.inflation.flip: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11}
steps:
  - until: mentat
  - choam inflation: cancel
  - until: {turn: 2, phase: mentat}
  - choam inflation: cancel
    refused: [choam.inflation.place, choam.inflation.flip]
  - until: {turn: 5, phase: mentat}
  - choam inflation: double
    refused: [choam.inflation.place, choam.inflation.flip]
  - expect:  # 2 + 4 + 0 + 8 + 4 + 4
      public: {inflation: none}
      choam: {spice: 22}
