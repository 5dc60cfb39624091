title: The Tleilaxu revive all ten of their dead forces in one phase, at once or in steps
cites:
  - tleilaxu.revival.no-limit: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 5, to: arrakeen}  # 15 - 5 = 10 spice
  - tleilaxu move: {forces: 5, from: arrakeen, to: imperial-basin@10}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: imperial-basin, against: harkonnen}
  - tleilaxu plan: {leader: wykk}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 3, phase: revival, faction: tleilaxu}
branches:
  at once:
    - tleilaxu revive: {forces: 10}
    - expect:
        tleilaxu: {tanks: 0, reserves: 20, spice: 3}  # 10 - 8 + 1
  in steps:
    - tleilaxu revive: {forces: 3}
    - tleilaxu revive: {forces: 3}
    - tleilaxu revive: {forces: 4}
    - expect:
        tleilaxu: {tanks: 0, reserves: 20, spice: 3}
