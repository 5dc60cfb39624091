title: A rival who recovers the card cannot take a last place secured in Charity, Revival, an auction or the choice of battles, and may go first
cites:
  - juice-of-sapho.reuse
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, atreides: 14, richese: 17}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - atreides bid: 1
  - until: shipment
branches:
  charity:
    - until: {turn: 3, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: charity}
    - atreides semuta-drug: juice-of-sapho
    - until: {phase: charity, faction: fremen}
    - atreides juice-of-sapho: {mode: last, scope: charity}
      refused: juice-of-sapho.reuse
    - atreides juice-of-sapho: {mode: first, scope: charity}
    - until: {phase: charity, faction: atreides}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [fremen, richese, emperor]}}
  revival:
    - until: {turn: 3, phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: revival}
    - atreides semuta-drug: juice-of-sapho
    - until: {phase: revival, faction: fremen}
    - atreides juice-of-sapho: {mode: last, scope: revival}
      refused: juice-of-sapho.reuse
    - atreides juice-of-sapho: {mode: first, scope: revival}
    - until: {phase: revival, faction: atreides}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [fremen, richese, emperor]}}
  an ordinary auction:
    - until: {turn: 3, prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - atreides semuta-drug: juice-of-sapho
    - until: {prompt: bid, faction: fremen}
    - atreides juice-of-sapho: {mode: last, scope: auction}
      refused: juice-of-sapho.reuse
  once around:
    - until: {turn: 3, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - until: {prompt: bid, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - atreides semuta-drug: juice-of-sapho
    - until: {prompt: bid, faction: fremen}
    - atreides juice-of-sapho: {mode: last, scope: auction}
      refused: juice-of-sapho.reuse
  the choice of battles:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - emperor juice-of-sapho: {mode: last, scope: battle-order}
    - atreides semuta-drug: juice-of-sapho
    - until: {prompt: fight}
    - atreides juice-of-sapho: {mode: last, scope: battle-order}
      refused: juice-of-sapho.reuse
    - atreides juice-of-sapho: {mode: first, scope: battle-order}
    - until: {prompt: fight}
    - expect:
        public: {prompt.factions: [atreides]}
