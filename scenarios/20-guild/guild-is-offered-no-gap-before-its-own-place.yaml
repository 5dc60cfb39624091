title: At its own place in storm order the Guild simply has its turn, with no gap to take first
cites:
  - guild.any-order: rulebook p19
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides done
  - guild take-turn:
    refused: guild.any-order
  - guild wait
  - guild take-turn
  - expect:
      public: {queue: {done: [atreides], current: guild, waiting: [emperor]}}
