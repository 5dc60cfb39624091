title: A changed order of choosing battles ends with the phase
cites:
  - juice-of-sapho.scope
  - juice-of-sapho.battle-order
  - juice-of-sapho.storm-order-unchanged
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor juice-of-sapho: {mode: first, scope: battle-order}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: bashar}
  - fremen plan: {leader: stilgar}
  - until: {turn: 2, prompt: shipment}
  - expect:
      public: {queue.current: fremen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: sietch-tabr}
  - until: {prompt: fight}
  - expect:
      public: {prompt.factions: [fremen]}
