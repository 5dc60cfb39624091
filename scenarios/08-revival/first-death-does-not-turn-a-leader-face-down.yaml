title: A leader who has died once waits for revival to open, and one who has died twice also lies face down
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-dead-again: rulebook p9
from: ../openings/emperor-has-one-leader-left.yaml
deal:
  hands: {emperor: [tleilaxu-ghola]}
branches:
  dead once:
    - until: {phase: revival, faction: emperor}
    - emperor revive: {leader: caid}  # Bashar lives
      refused: revival.leader-eligibility
      without: [revival.leader-dead-again]
  dead twice:
    - emperor tleilaxu-ghola: {leader: caid}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: caid}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {turn: 4, phase: revival, faction: emperor}
    - emperor revive: {leader: caid}  # Bashar still lives
      refused: revival.leader-dead-again
      applies: [revival.leader-eligibility]
