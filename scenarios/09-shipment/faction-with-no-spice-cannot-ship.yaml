title: A faction with no spice cannot ship, and moves all the same
cites:
  - shipment.payee: rulebook p9
  - movement.one-group: rulebook p9
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 10
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: carthag}
    refused: [shipment.payee, shipment.cost]
  - harkonnen move: {forces: 10, from: carthag, to: polar-sink}
  - expect:
      public: {board.polar-sink.harkonnen: 10}
      harkonnen: {spice: 0}
