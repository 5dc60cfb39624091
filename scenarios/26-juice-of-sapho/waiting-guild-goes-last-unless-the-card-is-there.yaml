title: A Guild that waits goes behind everyone, unless a holder has gone last by the card
cites:
  - guild.any-order: rulebook p19
  - juice-of-sapho.last.after-guild: rulebook p19
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  the card is kept:
    - atreides done
    - guild wait
    - until: {phase: shipment, faction: emperor}
      applies: [guild.any-order]
      without: [juice-of-sapho.last.after-guild]
    - expect:
        public: {queue: {done: [atreides], current: emperor, waiting: [richese, guild]}}
  the card is played:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides done
    - guild wait
    - until: {phase: shipment, faction: richese}
      applies: [juice-of-sapho.last.after-guild]
    - expect:
        public: {queue: {done: [atreides], current: richese, waiting: [guild, emperor]}}
