title: The Ixians and the Emperor ally on turn 2, with the stronghold pointing at the Polar Sink
cites:
  - alliance.form: rulebook p12
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11, atreides: 14}
  deal:
    hands: {atreides: [thumper]}
steps:
  - until: {turn: 2, phase: spice-blow}
  - atreides thumper
  - until: {prompt: nexus}
  - ixians ally: emperor
  - emperor ally: ixians
  - until: charity
  - expect:
      public: {factions.ixians.ally: emperor, mobile-stronghold: polar-sink}
