title: A changed shipment order reaches neither the Battle phase nor the next turn
cites:
  - juice-of-sapho.scope
  - juice-of-sapho.storm-order-unchanged
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: fremen}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, prompt: fight}
  - expect:
      public: {prompt.name: fight, prompt.factions: [fremen]}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: otheym}
  - emperor plan: {leader: captain-aramsham}  # 5 against 5
  - expect:
      public: {battle.aggressor: fremen, battle.winner: fremen}
  - until: {turn: 2, prompt: shipment}
  - expect:
      public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
