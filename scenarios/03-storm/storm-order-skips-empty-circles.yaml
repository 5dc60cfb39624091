title: Storm order skips empty circles and governs the phases that follow
cites:
  - storm.order: rulebook p7
  - storm.first-player: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 2, emperor: 8, harkonnen: 14}
steps:
  - until: storm
  - atreides dial: 4
  - harkonnen dial: 4
  - expect:
      public: {storm: 9, order: [harkonnen, atreides, emperor]}
  - until: {prompt: bid}
  - expect:
      public: {prompt.factions: [harkonnen]}
  - until: {phase: shipment, faction: harkonnen}
  - expect:
      public: {queue: {done: [], current: harkonnen, waiting: [atreides, emperor]}}
