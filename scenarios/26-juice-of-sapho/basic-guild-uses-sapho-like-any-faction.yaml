title: The Basic Guild has no timing of its own, and goes first by the card alone
cites:
  - juice-of-sapho.movement: rulebook p9
start:
  game: basic
  factions: {atreides: 8, guild: 11, richese: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: atreides}
  - guild juice-of-sapho: {mode: first, scope: shipment}
    without: [juice-of-sapho.guild-choice-stands]
  - expect:
      public: {queue: {done: [], current: guild, waiting: [atreides, richese]}}
