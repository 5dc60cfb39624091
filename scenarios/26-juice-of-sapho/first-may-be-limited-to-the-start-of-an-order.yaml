title: Under the ruling start-only the holder may go first only before anyone has acted in that order
cites:
  - juice-of-sapho.among-remaining
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
rulings: {sapho-late-first: start-only}
branches:
  before the first shipment:
    - until: {phase: shipment, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, atreides]}}
  after a finished turn, last is still allowed:
    - until: {phase: shipment, faction: richese}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.among-remaining
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [fremen], current: richese, waiting: [atreides, emperor]}}
  during the first turn:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: sietch-tabr}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.among-remaining
  in revival:
    - until: {phase: revival, faction: richese}
    - emperor juice-of-sapho: {mode: first, scope: revival}
      refused: juice-of-sapho.among-remaining
  after a bid, until the next card:
    - fremen bid: 1
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.among-remaining
    - emperor juice-of-sapho: {mode: first, scope: bidding}
      refused: juice-of-sapho.among-remaining
    - richese pass
    - emperor pass
    - atreides pass
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 1}
  after a pass:
    - fremen pass
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.among-remaining
  in once around:
    - until: {turn: 2, phase: bidding}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - fremen bid: 1
    - emperor juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.among-remaining
  after a battle:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: the-great-flat}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: the-great-flat}
    - until: {phase: battle, faction: fremen}
    - fremen fight: {in: sietch-tabr, against: richese}
    - fremen plan: {leader: stilgar}
    - richese plan: {leader: talis-balt}
    - emperor juice-of-sapho: {mode: first, scope: battle-order}
      refused: juice-of-sapho.among-remaining
