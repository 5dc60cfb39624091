title: A Guild whose timing was cancelled cannot wait after a holder goes last
cites:
  - juice-of-sapho.movement: rulebook p9
  - karama.cancel.any-order: faq-2020 p7
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
steps:
  - until: shipment
  - guild take-turn
  - atreides karama: {cancel: any-order}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - atreides done
  - guild wait:
    refused: [juice-of-sapho.guild-choice-stands, karama.cancel.any-order]
  - expect:
      public: {queue: {done: [atreides], current: guild, waiting: [richese, emperor]}}
