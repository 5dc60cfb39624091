title: The Tleilaxu may name a price for a face-down leader, but not while its faction has no leader left to use
cites:
  - tleilaxu.early-revival: ix-tleilaxu p7
  - tleilaxu.early-revival.only-early: ix-tleilaxu p7
from: ../openings/tleilaxu-see-the-emperor-lose-all-five-leaders.yaml
deal:
  hands: {emperor: [tleilaxu-ghola]}
steps:
  - emperor revive: {leader: bashar}  # 5 - 2 = 3 spice
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}  # 3 - 1 = 2 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 5, phase: revival, faction: emperor}
  - expect: {emperor: {leaders: [], face-down-leaders: [bashar]}}
branches:
  no leader is left:
    - tleilaxu offer-revival: {leader: bashar, spice: 1}
      refused: tleilaxu.early-revival.only-early
  one leader lives:
    - emperor tleilaxu-ghola: {leader: burseg}
    - tleilaxu offer-revival: {leader: bashar, spice: 1}
    - emperor revive: {leader: bashar}
    - expect: {emperor: {spice: 1, leaders: [burseg, bashar], face-down-leaders: []}}
