title: A leader is priced by strength alone, and forces add to the price only beyond the free one
cites:
  - revival.leader-cost: rulebook p9
  - revival.paid: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
steps:
  - until: {phase: revival, faction: emperor}
branches:
  a leader alone:
    - emperor revive: {leader: caid}
      applies: [revival.leader-cost, revival.leader-eligibility]
      without: [revival.to-reserves, revival.free, revival.leader-dead-again, leader-revival-cycle]
    - expect:
        emperor: {leaders: [caid], spice: 2, tanks: 5}  # 5 - 3
  too dear a leader:
    - emperor revive: {leader: hasimir-fenring, forces: 1}  # 6 + 0
      refused: revival.leader-cost
      without: [revival.paid, alliance.no-other-funding]
  too dear together:
    - emperor revive: {leader: caid, forces: 3}  # 3 + 2 x 2
      refused: revival.leader-cost
      applies: [revival.paid]
