title: Under the ruling allowed an idle use secures no last place against a later use
cites:
  - juice-of-sapho.no-op-refused
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14}
  rulings: {sapho-no-op: allowed}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - atreides bid: 1
branches:
  a rival takes the last place:
    - until: {phase: shipment, faction: atreides}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: richese, waiting: [emperor, atreides]}}
  a silent auction is still closed to it:
    - emperor juice-of-sapho: {mode: last, scope: auction}
      refused: juice-of-sapho.silent
  no battle is in progress:
    - until: {phase: shipment, faction: atreides}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
      refused: juice-of-sapho.scope
