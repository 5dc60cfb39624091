title: A faction with no spice and no force on the map still has its turn of Shipment and Movement
cites:
  - shipment.turn-order: rulebook p9
start:
  game: [basic, advanced]
  factions: [atreides, emperor, harkonnen]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 10
  - until: {phase: shipment, faction: atreides}
  - atreides done
  - expect:
      public: {prompt.factions: [emperor], queue: {done: [atreides], current: emperor, waiting: [harkonnen]}}
      emperor: {spice: 0}
  - harkonnen done:
    refused: shipment.turn-order
