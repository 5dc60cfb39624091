title: Each turn's storm fixes a new Charity order
cites:
  - charity.ordered: revised-2.3 p6
start:
  game: advanced
  factions: {emperor: 2, fremen: 5, atreides: 8}
  deal:
    storm: [5]
steps:
  - until: {phase: charity, faction: emperor}
  - expect:
      public: {queue: {done: [], current: emperor, waiting: [fremen, atreides]}}
  - until: {turn: 2, phase: charity, faction: atreides}
  - expect:
      public: {storm: 6, queue: {done: [], current: atreides, waiting: [emperor, fremen]}}
