title: A Guild whose timing was cancelled may still go first or last by the card
cites:
  - juice-of-sapho.guild-choice-stands
start:
  game: advanced
  factions: {atreides: 8, guild: 11, richese: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: shipment
  - guild take-turn
  - atreides karama: {cancel: any-order}
branches:
  first:
    - guild juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: guild, waiting: [atreides, richese]}}
  last:
    - guild juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [richese, guild]}}
