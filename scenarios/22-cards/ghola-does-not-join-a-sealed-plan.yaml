title: A leader revived after a plan without one is sealed does not join that plan
cites:
  - card.tleilaxu-ghola: revised-2.3 p37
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
  - emperor plan: {leader: none}
  - emperor tleilaxu-ghola: {leader: hasimir-fenring}
  - expect:
      emperor: {leaders: [hasimir-fenring]}
      public: {battle.plans.emperor.leader: none}
