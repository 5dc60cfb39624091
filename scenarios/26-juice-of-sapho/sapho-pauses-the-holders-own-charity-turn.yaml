title: A holder who has claimed may go last, keeps the spice and cannot claim again
cites:
  - juice-of-sapho.own-turn-suspended
  - juice-of-sapho.charity: revised-2.3 p6
  - juice-of-sapho.no-extra-action
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {turn: 2, phase: charity, faction: emperor}
  - emperor bribe: {to: atreides, spice: 9}
  - emperor claim-charity
  - emperor juice-of-sapho: {mode: last, scope: charity}
  - expect:
      public: {queue: {done: [fremen, richese], current: atreides, waiting: [emperor]}}
      emperor: {spice: 2}
  - atreides done
  - emperor bribe: {to: atreides, spice: 2}
  - emperor claim-charity:
    refused: [charity.once, charity-order.no-reopening]
  - emperor done
  - expect:
      public: {phase: bidding}
      emperor: {spice: 0}
