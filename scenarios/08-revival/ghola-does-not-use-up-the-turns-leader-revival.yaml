title: A leader that Tleilaxu Ghola brings back is not the one leader that may be revived in that turn
cites:
  - revival.leader-one-per-turn: rulebook p9
  - card.tleilaxu-ghola: revised-2.3 p37
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  hands: {emperor: [tleilaxu-ghola]}
steps:
  - until: {phase: revival, faction: emperor}
branches:
  the card first:
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - emperor revive: {leader: caid}
    - expect:
        emperor: {leaders: [hasimir-fenring, caid], spice: 2}
    - emperor revive: {leader: bashar}
      refused: revival.leader-one-per-turn
  the card second:
    - emperor revive: {leader: caid}
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {leaders: [hasimir-fenring, caid], spice: 2}
    - emperor revive: {leader: bashar}
      refused: revival.leader-one-per-turn
