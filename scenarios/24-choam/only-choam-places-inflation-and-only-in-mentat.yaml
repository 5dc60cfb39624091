title: Inflation is placed by CHOAM alone, in a Mentat Pause
cites:
  - choam.inflation.place: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
steps:
  - until: {phase: bidding, faction: choam}
  - choam inflation: double
    refused: choam.inflation.place
  - until: {prompt: inflation}
  - atreides inflation: double
    refused: choam.inflation.place
  - choam inflation: cancel
  - expect:
      public: {inflation: cancel}
