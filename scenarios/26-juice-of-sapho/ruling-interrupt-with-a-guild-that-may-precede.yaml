title: Under the ruling interrupt the Guild may still go before the holder, and the paused turn resumes after both
cites:
  - juice-of-sapho.started-turn-protected
  - juice-of-sapho.first.guild-may-precede: rulebook p19
from: ../openings/sapho-is-bought-beside-the-advanced-guild.yaml
rulings: {sapho-other-started-turn: interrupt}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
branches:
  before the holder:
    - guild take-turn
    - guild done
    - expect:
        public: {queue: {done: [guild], current: emperor, waiting: [atreides, richese]}}
    - emperor done
    - atreides ship: {forces: 1, to: carthag}
      refused: shipment.one
