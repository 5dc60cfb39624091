title: A Cheap Hero in hand does not keep leader revival shut, and the free revival does not pay for a leader
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-cost: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  hands: {emperor: [cheap-hero]}
branches:
  with the Hero in hand:
    - until: {phase: revival, faction: emperor}
    - emperor revive: {leader: caid}
    - expect:
        emperor: {leaders: [caid], spice: 2, tanks: 5}
  with no spice:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 5
    - until: {phase: revival, faction: emperor}
    - emperor revive: {leader: bashar}
      refused: revival.leader-cost
