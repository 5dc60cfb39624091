title: Inflation can be stopped on its Cancel side and in two turns running, and then runs its full course
cites:
  - choam.karama.inflation: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [karama], emperor: [karama]}
steps:
  - until: mentat
  - choam inflation: cancel
  - atreides karama: {cancel: choam-inflation}
  - until: {turn: 2, phase: mentat}
  - expect:
      choam: {spice: 14}
  - choam inflation: double
  - emperor karama: {cancel: choam-inflation}
  - until: {turn: 3, phase: mentat}
  - expect:
      choam: {spice: 20}
      public: {inflation: none}
  - choam inflation: double
  - until: {turn: 5, phase: bidding}
  - expect:
      choam: {spice: 32}
      public: {inflation: cancel}
