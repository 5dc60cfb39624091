title: A leader revived by Tleilaxu Ghola is not the turn's one leader, and may have died twice
cites:
  - card.tleilaxu-ghola: revised-2.3 p37
  - revival.leader-one-per-turn: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  hands: {emperor: [tleilaxu-ghola]}
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
branches:
  after an ordinary revival:
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect:
        emperor: {leaders: [bashar, hasimir-fenring], spice: 3}
  a leader dead for the second time:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: collection
    - emperor tleilaxu-ghola: {leader: bashar}
    - expect:
        emperor: {leaders: [bashar], spice: 2}
