title: A leader who dies a second time cannot come back before the others
cites:
  - revival.leader-dead-again: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 5, prompt: bid, faction: atreides}
  - atreides bid: 3
  - until: {turn: 5, phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
    refused: revival.leader-dead-again
  - emperor revive: {leader: caid}
  - expect:
      emperor: {leaders: [caid], spice: 2}  # 5 - 2 - 1 + 3 - 3
