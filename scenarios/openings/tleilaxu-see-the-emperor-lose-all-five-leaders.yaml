title: In a game with the Tleilaxu, the Emperor comes to the Revival of turn 4 with all five leaders dead
cites:
  - battle.killed-leaders
from: tleilaxu-see-the-emperor-down-to-one-leader.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}  # 6 - 1 = 5 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: revival, faction: emperor}
  - expect:
      emperor: {spice: 5, tanks: 5, leaders: []}
      tleilaxu: {spice: 5}
