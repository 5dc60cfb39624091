title: Tleilaxu Ghola revives a leader that lies face down after a second death
cites:
  - card.tleilaxu-ghola: revised-2.3 p37
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  hands: {emperor: [tleilaxu-ghola]}
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: mentat
  - emperor tleilaxu-ghola: {leader: bashar}
  - expect:
      emperor: {leaders: [bashar], spice: 2}  # 5 - 2 - 1
