title: A placed Inflation token is flipped whatever Karama is held
cites:
  - choam.inflation.flip: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: mentat
  - choam inflation: double
  - until: {turn: 2, phase: mentat}
  - atreides karama: {cancel: choam-inflation}
    refused: choam.karama.inflation
  - until: {turn: 3, phase: storm}
  - expect:
      public: {inflation: cancel}
      atreides: {hand: [karama]}
