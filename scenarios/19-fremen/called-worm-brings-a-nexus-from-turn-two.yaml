title: The Fremen cannot call a worm on turn 1, and one called on turn 2 brings a Nexus
cites:
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {fremen: [karama]}
steps:
  - until: spice-blow
  - fremen special-karama: {worm: basin}
    refused: fremen.special-karama
  - until: {turn: 2, phase: spice-blow}
  - fremen special-karama: {worm: basin}
  - fremen ally: emperor
  - emperor ally: fremen
  - expect:
      public: {prompt.name: nexus, factions.fremen.ally: emperor}
