title: A Guild whose timing was cancelled is not asked again after the card is played
cites:
  - juice-of-sapho.guild-choice-stands
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
steps:
  - until: shipment
  - guild take-turn
  - atreides karama: {cancel: any-order}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - guild take-turn:
    refused: [juice-of-sapho.guild-choice-stands, karama.cancel.any-order]
  - expect:
      public: {queue: {done: [], current: emperor, waiting: [atreides, guild, richese]}}
