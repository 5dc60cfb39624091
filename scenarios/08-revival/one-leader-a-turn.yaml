title: One leader comes back a turn, and revival stays open for the others although that one lives
cites:
  - revival.leader-one-per-turn: rulebook p9
  - revival.leader-eligibility: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
  - emperor revive: {leader: caid}
    refused: revival.leader-one-per-turn
  - until: {turn: 5, phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}  # he is alive
    refused: revival.leader-eligibility
  - emperor revive: {leader: caid}
  - expect:
      emperor: {spice: 0, leaders: [bashar, caid]}
