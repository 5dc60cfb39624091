title: Under the ruling chooser-is-aggressor a holder who chooses first wins ties, and one who chooses last loses them
cites:
  - juice-of-sapho.battle-order
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-battle-order-ties: chooser-is-aggressor}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  first:
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {phase: battle, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: battle-order}
    - emperor fight: {in: sietch-tabr, against: fremen}
    - emperor plan: {leader: captain-aramsham}
    - fremen plan: {leader: otheym}  # 5 against 5
    - expect:
        public: {battle: {aggressor: emperor, winner: emperor}}
  last:
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor juice-of-sapho: {mode: last, scope: battle-order}
    - atreides fight: {in: arrakeen, against: emperor}
    - atreides plan: {leader: thufir-hawat}
    - emperor plan: {leader: captain-aramsham}  # 5 against 5
    - expect:
        public: {battle: {aggressor: atreides, winner: atreides}}
