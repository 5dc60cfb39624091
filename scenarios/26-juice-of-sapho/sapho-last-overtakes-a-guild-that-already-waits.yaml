title: A holder may go last after the Guild has put off its turn
cites:
  - juice-of-sapho.last.after-guild: rulebook p19
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
steps:
  - until: {phase: shipment, faction: guild}
  - guild wait
  - until: {phase: shipment, faction: emperor}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - until: {prompt: shipment}
  - expect:
      public: {queue: {done: [atreides], current: richese, waiting: [guild, emperor]}}
  - richese done
  - guild done
  - expect:
      public: {queue: {done: [atreides, richese, guild], current: emperor, waiting: []}}
