title: Inflation may wait for a later turn, and placed on Cancel it shows Double next and is then removed
cites:
  - choam.inflation.place: revised-2.3 p27
  - choam.inflation.flip: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
steps:
  - until: {turn: 2, phase: mentat}
  - expect:
      public: {inflation: none}
  - choam inflation: cancel
  - until: {turn: 3, phase: collection}
  - expect:
      public: {inflation: cancel}
      choam: {spice: 14}  # 2 + 6 + 6 + 0
  - until: {turn: 4, phase: collection}
  - expect:
      public: {inflation: double}
      choam: {spice: 26}  # 14 + 12
  - until: {turn: 5, phase: storm}
  - expect:
      public: {inflation: none}
