title: Under the ruling refuse-while-guild-waits nobody goes first until the Guild has had its turn
cites:
  - juice-of-sapho.first.guild-may-precede: rulebook p19
start:
  game: advanced
  factions: {atreides: 8, guild: 11, richese: 14, emperor: 17}
  rulings: {sapho-first-versus-guild: refuse-while-guild-waits}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
    refused: juice-of-sapho.first.guild-may-precede
  - expect:
      emperor: {hand: [kulon, juice-of-sapho]}
branches:
  once the guild is done:
    - atreides done
    - until: {phase: shipment, faction: guild}
    - guild done
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [atreides, guild], current: emperor, waiting: [richese]}}
  last is allowed meanwhile:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        emperor: {hand: [kulon]}
