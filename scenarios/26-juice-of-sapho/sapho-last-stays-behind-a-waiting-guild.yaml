title: A holder who goes last acts after a Guild that waits again and again
cites:
  - juice-of-sapho.last.after-guild: rulebook p19
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - atreides done
  - until: {phase: shipment, faction: guild}
  - guild wait
branches:
  the guild waits as long as it can:
    - richese done
    - expect:
        public: {queue: {done: [atreides, richese], current: guild, waiting: [emperor]}, prompt.name: shipment, prompt.factions: [guild]}
    - guild wait:
      refused: juice-of-sapho.last.after-guild
    - guild done
    - expect:
        public: {queue: {done: [atreides, richese, guild], current: emperor, waiting: []}}
  the guild takes an earlier gap:
    - guild take-turn
    - guild done
    - expect:
        public: {queue: {done: [atreides, guild], current: richese, waiting: [emperor]}}
