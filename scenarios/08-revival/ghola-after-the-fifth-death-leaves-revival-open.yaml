title: Once all five have been dead together, a leader brought back by a card does not shut revival
cites:
  - revival.leader-eligibility: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  hands: {emperor: [tleilaxu-ghola]}
steps:
  - emperor tleilaxu-ghola: {leader: hasimir-fenring}
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: caid}
  - expect:
      emperor: {leaders: [hasimir-fenring, caid], spice: 2}
