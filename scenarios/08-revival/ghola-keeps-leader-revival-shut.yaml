title: By default five deaths do not open revival while a leader brought back early lives
cites:
  - revival.leader-eligibility: rulebook p9
from: ../openings/emperor-has-one-leader-left.yaml
deal:
  hands: {emperor: [tleilaxu-ghola]}
steps:
  - emperor tleilaxu-ghola: {leader: burseg}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}  # 6 - 1 = 5 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: revival, faction: emperor}
  - emperor revive: {leader: caid}
    refused: revival.leader-eligibility
