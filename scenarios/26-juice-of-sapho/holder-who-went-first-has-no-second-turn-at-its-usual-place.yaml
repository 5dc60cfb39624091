title: A holder who went first has no second turn at its usual place
cites:
  - juice-of-sapho.no-extra-action
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
branches:
  charity:
    - until: {turn: 2, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: charity}
    - emperor claim-charity:
      refused: charity.claim
    - emperor done
    - fremen done
    - richese done
    - expect:
        public: {queue: {done: [emperor, fremen, richese], current: atreides, waiting: []}}
        emperor: {spice: 9}
  revival:
    - until: {phase: revival, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: revival}
    - emperor done
    - fremen done
    - richese done
    - expect:
        public: {queue: {done: [emperor, fremen, richese], current: atreides, waiting: []}}
  once around:
    - until: {turn: 2, phase: storm}
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 1
    - fremen bid: 2
    - atreides pass
    - richese pass
    - expect:
        fremen: {spice: 1, hand-size: 2}
        emperor: {spice: 9}
        public: {queue: none}
