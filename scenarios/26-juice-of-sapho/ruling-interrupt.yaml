title: Under the ruling interrupt, going first pauses a started turn, which resumes with nothing repeated
cites:
  - juice-of-sapho.started-turn-protected
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14, fremen: 17}
  rulings: {sapho-other-started-turn: interrupt}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
branches:
  first:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [atreides, richese, fremen]}}
    - emperor done
    - atreides ship: {forces: 1, to: carthag}
      refused: shipment.one
    - atreides move: {forces: 1, from: carthag, to: polar-sink}
    - atreides done
    - expect:
        public: {queue: {done: [emperor, atreides], current: richese, waiting: [fremen]}, board.carthag.atreides: 1}
        atreides: {spice: 8}
  last interrupts nobody:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [richese, fremen, emperor]}}
  first is no longer idle for the next player:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: habbanya-sietch}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [atreides], current: emperor, waiting: [richese, fremen]}}
