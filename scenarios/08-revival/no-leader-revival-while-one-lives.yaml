title: With four leaders dead and one alive, none can be revived
cites:
  - revival.leader-eligibility: rulebook p9
from: ../openings/emperor-has-one-leader-left.yaml
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: caid}
    refused: revival.leader-eligibility
