title: Inflation placed on Double shows Cancel a turn later, then leaves the game for good
cites:
  - choam.inflation.place: revised-2.3 p27
  - choam.inflation.flip: revised-2.3 p27
  - choam.inflation.double: revised-2.3 p27
  - choam.inflation.cancel: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
steps:
  - until: mentat
  - choam inflation: double
  - expect:
      public: {inflation: double}
      choam: {spice: 8}  # 2 + 6; this turn's income is not doubled
  - until: {turn: 2, phase: bidding}
  - expect:
      choam: {spice: 20}  # 8 + 12
  - until: {turn: 2, phase: mentat}
  - choam inflation: double
    refused: choam.inflation.place
  - until: {turn: 3, phase: bidding}
  - expect:
      public: {inflation: cancel}
      choam: {spice: 20}
  - until: {turn: 3, phase: mentat}
  - choam inflation: double
    refused: [choam.inflation.place, choam.inflation.flip]
  - until: {turn: 4, phase: bidding}
  - expect:
      public: {inflation: none}
      choam: {spice: 26}  # 20 + 6
  - until: {turn: 4, phase: mentat}
  - choam inflation: cancel
    refused: [choam.inflation.place, choam.inflation.flip]
