title: Under the ruling accept-and-defer a use waits for the outcome of the Guild's bid to go early or of a shipment, and needs an order that is left
cites:
  - juice-of-sapho.clean-boundary
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
rulings: {sapho-while-pending: accept-and-defer}
branches:
  the guild is granted its turn:
    - until: {prompt: guild-timing}
    - guild take-turn
    - until: {prompt: cancel-any-order}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {queue: {done: [], current: guild, waiting: [emperor, atreides, richese]}}
  the guild is held to its place:
    - until: {prompt: guild-timing}
    - guild take-turn
    - until: {prompt: cancel-any-order}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides karama: {cancel: any-order}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [atreides, guild, richese]}}
  the holder's own shipment:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: {prompt: stop-shipment}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - until: {prompt: shipment}
    - expect:
        public: {board.carthag.emperor: 1, queue: {done: [atreides, guild], current: richese, waiting: [emperor]}}
  the last ordinary card is being paid for:
    - atreides bid: 1
    - until: {prompt: cancel-card-payment}
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: cancel-card-payment}
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: cancel-card-payment}
    - emperor juice-of-sapho: {mode: first, scope: bidding}
      refused: [juice-of-sapho.scope, juice-of-sapho.bidding-phase, juice-of-sapho.no-op-refused]
