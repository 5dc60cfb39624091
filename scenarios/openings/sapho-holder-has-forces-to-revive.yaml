title: The holder of Juice of Sapho and the Fremen come to the Advanced Revival of turn 2 with forces in the tanks
cites:
  - revival.ordered: revised-2.3 p7
from: sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: stilgar, dial: 3}
  - emperor plan: {leader: bashar}
  - until: {turn: 2, phase: revival, faction: fremen}
  - expect:
      public: {queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
      fremen: {tanks: 3}
      emperor: {tanks: 4, spice: 5}  # 9 - 4
