title: A side whose only leader is tied elsewhere must field its Cheap Hero
cites:
  - battle.leader-required: rulebook p10
from: ../openings/emperor-has-one-leader-left.yaml
deal:
  hands: {emperor: [cheap-hero]}
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: arrakeen}
  - emperor move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor fight: {in: carthag, against: harkonnen}
  - expect:
      harkonnen: {battle.plans.emperor.leader: hidden}
  - emperor plan: {dial: 1}
    refused: battle.leader-required
  - emperor plan: {leader: cheap-hero, dial: 2}
  - harkonnen plan: {leader: umman-kudu}
  - expect:
      emperor: {battle.winner: emperor, hand: []}
