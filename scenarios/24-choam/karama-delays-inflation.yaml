title: A Karama stops Inflation being placed in this Mentat Pause, and the token may be placed in the next
cites:
  - choam.karama.inflation: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: mentat
  - choam inflation: double
  - atreides karama: {cancel: choam-inflation}
  - choam inflation: cancel
    refused: choam.karama.inflation
  - until: {turn: 2, phase: mentat}
  - expect:
      public: {inflation: none}
      choam: {spice: 14}  # 2 + 6 + 6
      atreides: {hand: []}
  - choam inflation: cancel
  - expect:
      public: {inflation: cancel}
