title: Under the ruling between-turns-only the holder must wait until a started turn is over
cites:
  - juice-of-sapho.started-turn-protected
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14, fremen: 17}
  rulings: {sapho-other-started-turn: between-turns-only}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
branches:
  the turn has not started:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [atreides, richese, fremen]}}
  the turn has started:
    - atreides ship: {forces: 1, to: carthag}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.started-turn-protected
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.started-turn-protected
    - expect:
        emperor: {hand: [kulon, juice-of-sapho]}
    - atreides done
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [atreides], current: emperor, waiting: [richese, fremen]}}
  the holder's own turn has started:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [atreides, richese], current: fremen, waiting: [emperor]}}
