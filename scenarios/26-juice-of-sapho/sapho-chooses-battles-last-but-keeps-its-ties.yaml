title: A holder who chooses last is still the aggressor against a faction later in storm order
cites:
  - juice-of-sapho.battle-order
  - juice-of-sapho.battle-order.not-aggressor
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: richese}
  - until: {prompt: plan}
  - emperor juice-of-sapho: {mode: last, scope: battle-order}
    refused: [juice-of-sapho.battle-order, juice-of-sapho.clean-boundary]
  - fremen plan: {leader: stilgar}
  - richese plan: {leader: talis-balt}
  - emperor juice-of-sapho: {mode: first, scope: battle-order}
    refused: juice-of-sapho.no-op-refused
  - emperor juice-of-sapho: {mode: last, scope: battle-order}
  - expect:
      public: {prompt.name: fight, prompt.factions: [atreides]}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides plan: {leader: thufir-hawat}
  - emperor plan: {leader: captain-aramsham}
  - expect:
      public: {battle.aggressor: emperor, battle.winner: emperor, phase: collection}
