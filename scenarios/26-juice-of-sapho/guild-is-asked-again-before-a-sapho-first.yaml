title: After a holder goes first the Guild may still act before it, after it, or at its own place
cites:
  - juice-of-sapho.first.guild-may-precede: rulebook p19
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
branches:
  before the holder:
    - guild take-turn
    - guild done
    - expect:
        public: {queue: {done: [guild], current: emperor, waiting: [atreides, richese]}}
  after the holder:
    - emperor done
    - guild take-turn
    - guild done
    - expect:
        public: {queue: {done: [emperor, guild], current: atreides, waiting: [richese]}}
  at its own place:
    - emperor done
    - atreides done
    - expect:
        public: {prompt.name: shipment, prompt.factions: [guild], queue.done: [emperor, atreides]}
