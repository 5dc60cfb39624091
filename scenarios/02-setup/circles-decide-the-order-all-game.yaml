title: Factions keep the circles they took, whatever the order in which they are listed
cites:
  - setup.positions: rulebook p6
  - storm.order: rulebook p7
start:
  game: basic
  factions: {harkonnen: 14, atreides: 5, guild: 17, emperor: 8}
steps:
  - until: spice-blow
  - expect:
      public: {storm: 1, order: [atreides, emperor, harkonnen, guild]}
  - until: {turn: 4, phase: spice-blow}
  - expect:
      public: {storm: 7, order: [emperor, harkonnen, guild, atreides]}
  - until: {turn: 5, phase: spice-blow}
  - expect:
      public: {storm: 9, order: [harkonnen, guild, atreides, emperor]}
