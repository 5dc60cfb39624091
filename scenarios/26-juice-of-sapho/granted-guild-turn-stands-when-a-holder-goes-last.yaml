title: A Guild that has been granted its turn cannot put it off because a holder then goes last
cites:
  - guild.any-order: rulebook p19
  - juice-of-sapho.movement: rulebook p9
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
steps:
  - until: shipment
  - guild take-turn
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - guild wait:
    refused: [guild.any-order, juice-of-sapho.guild-choice-stands]
  - expect:
      public: {queue: {done: [], current: guild, waiting: [atreides, richese, emperor]}}
