title: A side that has disclosed that it has no leader cannot revive one by Ghola, but may revive forces
cites:
  - atreides.prescience: rulebook p17
from: ../openings/emperor-has-one-leader-left.yaml
deal:
  hands: {emperor: [tleilaxu-ghola]}
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  no leader was disclosed:
    - atreides prescience: leader
    - emperor disclose: none
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
      refused: atreides.prescience
    - emperor tleilaxu-ghola: {forces: 2}
    - expect:
        emperor: {tanks: 3}
  no weapon was disclosed:
    - atreides prescience: weapon
    - emperor disclose: none
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {leaders: [hasimir-fenring]}
