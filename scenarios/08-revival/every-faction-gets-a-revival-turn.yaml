title: Each faction gets a Revival turn in storm order, even with nothing in the tanks
cites:
  - revival.ordered: revised-2.3 p7
start:
  game: advanced
  factions: {atreides: 2, emperor: 8, guild: 14}
steps:
  - until: storm
  - atreides dial: 3
  - guild dial: 0  # sector 4
  - until: {phase: revival, faction: emperor}
  - expect:
      public: {queue: {done: [], current: emperor, waiting: [guild, atreides]}}
  - emperor done
  - expect:
      public: {prompt.factions: [guild]}
  - guild done
  - expect:
      public: {prompt.factions: [atreides], queue: {done: [emperor, guild], current: atreides, waiting: []}}
  - atreides done
  - expect:
      public: {phase: shipment}
