title: A turn that the Guild has been granted comes before a holder who then goes first
cites:
  - juice-of-sapho.guild-choice-stands
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
steps:
  - until: shipment
  - guild take-turn
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - expect:
      public: {queue: {done: [], current: guild, waiting: [emperor, atreides, richese]}}
  - guild done
  - expect:
      public: {queue: {done: [guild], current: emperor, waiting: [atreides, richese]}}
