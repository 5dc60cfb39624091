title: Under the ruling unstarted-only a holder cannot split a turn
cites:
  - juice-of-sapho.own-turn-suspended
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  rulings: {sapho-own-started-turn: unstarted-only}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
branches:
  before starting:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [], current: richese, waiting: [atreides, emperor]}}
  after shipping:
    - emperor ship: {forces: 2, to: carthag}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.own-turn-suspended
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [richese, atreides]}}
        emperor: {hand: [kulon, juice-of-sapho]}
