title: The Storm phase has an end at which CHOAM may sell
cites:
  - choam.sell-worthless: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [la-la-la]}
steps:
  - until: {phase: storm, prompt: phase-end}
  - choam sell: [la-la-la]
  - expect:
      choam: {spice: 4, hand: []}
      public: {phase: spice-blow}
