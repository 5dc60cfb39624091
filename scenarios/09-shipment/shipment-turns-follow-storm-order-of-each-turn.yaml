title: Shipment turns follow the storm order of each turn, allies or not
cites:
  - shipment.turn-order: rulebook p9
  - storm.order: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 2, emperor: 5, harkonnen: 8, fremen: 11}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
    storm: [2]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - expect:
      public: {queue.waiting: [harkonnen, fremen, atreides]}
  - fremen ship: {forces: 1, to: the-great-flat}
    refused: shipment.turn-order
  - emperor done
  - expect:
      public: {prompt.factions: [harkonnen]}
  - harkonnen done
  - expect:
      public: {prompt.factions: [fremen]}
  - fremen done
  - expect:
      public: {prompt.factions: [atreides]}
