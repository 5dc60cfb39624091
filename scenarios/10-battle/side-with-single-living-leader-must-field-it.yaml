title: A side with a single living leader must field it
cites:
  - battle.leader-required: rulebook p10
from: ../openings/emperor-has-one-leader-left.yaml
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - expect:
      atreides: {battle.plans.emperor.leader: hidden}
  - emperor plan: {dial: 1}
    refused: battle.leader-required
  - emperor plan: {leader: bashar}
