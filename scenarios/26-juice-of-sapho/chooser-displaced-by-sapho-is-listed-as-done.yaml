title: A faction that has chosen a battle is listed as done after Juice of Sapho lets another choose its last one
cites:
  - juice-of-sapho.battle-order
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: funeral-plain}
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: funeral-plain}
  - until: {prompt: fight}
  - fremen fight: {in: funeral-plain, against: atreides}
  - fremen plan: {leader: stilgar}
  - atreides plan: {leader: duncan-idaho}
  - emperor juice-of-sapho: {mode: first, scope: battle-order}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: bashar}
  - fremen plan: {leader: chani}
  - expect:
      public: {queue: {done: [emperor, fremen], current: richese}}
