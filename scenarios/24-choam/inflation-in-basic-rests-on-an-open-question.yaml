title: Placing Inflation in the Basic game rests on the question whether it is a Basic advantage
cites:
  - choam.inflation.place: revised-2.3 p27
start:
  game: basic
  factions: {choam: 8, atreides: 11}
steps:
  - until: {prompt: inflation}
  - choam inflation: double
  - until: {turn: 2, phase: storm}
    applies: inflation-in-basic
  - expect:
      public: {inflation: double}
