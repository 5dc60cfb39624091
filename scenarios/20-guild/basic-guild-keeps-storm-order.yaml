title: The Basic Guild can neither go early nor wait
cites:
  - shipment.turn-order: rulebook p9
start:
  game: basic
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: shipment
  - guild take-turn:
    refused: [guild.any-order, game.mode, shipment.turn-order]
  - until: {phase: shipment, faction: guild}
  - guild wait:
    refused: [guild.any-order, game.mode, shipment.turn-order]
  - expect:
      public: {queue: {done: [atreides], current: guild, waiting: [emperor]}}
