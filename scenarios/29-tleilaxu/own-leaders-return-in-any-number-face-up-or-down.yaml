title: The Tleilaxu revive several of their own leaders in a phase while others live, even one that lies face down
cites:
  - tleilaxu.revival.own-leaders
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
branches:
  three in one phase:
    - tleilaxu plan: {leader: hidar-fen-ajidica}
    - harkonnen plan: {leader: feyd-rautha, weapon: slip-tip}
    - until: {turn: 3, phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 1, to: imperial-basin@10}  # 11 - 2 = 9 spice
    - until: {phase: battle, faction: tleilaxu}
    - tleilaxu fight: {in: imperial-basin, against: harkonnen}
    - tleilaxu plan: {leader: wykk}
    - harkonnen plan: {leader: feyd-rautha, weapon: slip-tip}
    - until: {turn: 4, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {leader: hidar-fen-ajidica}
    - tleilaxu revive: {leader: wykk}
    - tleilaxu revive: {leader: blin}
    - expect:
        tleilaxu: {spice: 5, dead-leaders: [], leaders: [zoal, hidar-fen-ajidica, master-zaaf, wykk, blin]}  # 9 - 2 - 1 - 1
  a face-down leader before a face-up one:
    - tleilaxu plan: {leader: master-zaaf}
    - harkonnen plan: {leader: feyd-rautha, weapon: slip-tip}
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - expect: {tleilaxu: {dead-leaders: [master-zaaf, blin], face-down-leaders: [master-zaaf]}}
    - tleilaxu revive: {leader: master-zaaf}
    - expect: {tleilaxu: {spice: 9, dead-leaders: [blin]}}
