title: Under the ruling sapho-wins the First Player may go first to shut the Guild out, but not once the Guild has let it by
cites:
  - juice-of-sapho.first.guild-may-precede: rulebook p19
  - juice-of-sapho.no-op-refused
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, guild: 14, richese: 17}
  rulings: {sapho-first-versus-guild: sapho-wins}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
branches:
  while the Guild is being asked:
    - until: {prompt: guild-timing}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - guild take-turn:
      refused: juice-of-sapho.first.guild-may-precede
    - emperor done
    - guild take-turn
    - expect:
        public: {queue: {done: [emperor], current: guild, waiting: [atreides, richese]}}
  at its own turn:
    - until: {phase: shipment, faction: emperor}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.no-op-refused
