title: Leader revival stays open through a turn in which it is not used, and still gives one leader a turn
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-one-per-turn: rulebook p9
  - revival.leader-cost: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 9
  - until: {turn: 5, phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
  - emperor revive: {leader: caid}
    refused: revival.leader-one-per-turn
  - until: {turn: 6, phase: revival, faction: emperor}
  - emperor revive: {leader: caid}
  - until: {turn: 7, phase: revival, faction: emperor}
  - emperor revive: {leader: burseg}
  - expect:  # 5 + 9 - 2 - 3 - 3
      emperor: {leaders: [bashar, caid, burseg], spice: 6}
