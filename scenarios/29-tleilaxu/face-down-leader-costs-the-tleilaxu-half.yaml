title: A face-down leader of their own costs the Tleilaxu half its strength, rounded up
cites:
  - tleilaxu.revival.half-price: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
deal:
  hands: {harkonnen: [slip-tip]}
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: master-zaaf}  # 15 - 2 = 13 spice
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: imperial-basin@10}  # 13 - 2 = 11 spice
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: imperial-basin, against: harkonnen}
  - tleilaxu plan: {leader: master-zaaf}
  - harkonnen plan: {leader: feyd-rautha, weapon: slip-tip}
  - until: {turn: 3, phase: revival, faction: tleilaxu}
  - expect: {tleilaxu: {spice: 11, face-down-leaders: [master-zaaf]}}
branches:
  alone:
    - tleilaxu revive: {leader: master-zaaf}
    - expect: {tleilaxu: {spice: 9, dead-leaders: [blin]}}
  with forces:
    - tleilaxu revive: {forces: 3, leader: master-zaaf}
    - expect: {tleilaxu: {spice: 9, dead-leaders: [blin]}}  # 11 - 1 - 2 + 1
