title: The holder chooses its battles first, and the earlier in storm order still wins ties
cites:
  - juice-of-sapho.battle-order
  - juice-of-sapho.battle-order.not-aggressor
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
steps:
  - emperor juice-of-sapho: {mode: first, scope: battle-order}
  - fremen fight: {in: sietch-tabr, against: emperor}
    refused: [juice-of-sapho.battle-order, battle.aggressor]
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: captain-aramsham}
  - fremen plan: {leader: otheym}
  - expect:
      public: {battle.aggressor: fremen, battle.winner: fremen, prompt.name: fight, prompt.factions: [richese], order: [fremen, richese, emperor, atreides]}
