title: The Tleilaxu have two free revivals in however many steps they take them
cites:
  - tleilaxu.setup
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {forces: 1}  # 15 + 1 for a free revival
branches:
  one and one:
    - tleilaxu revive: {forces: 1}
    - expect: {tleilaxu: {spice: 16, tanks: 3}}
  one and two:
    - tleilaxu revive: {forces: 2}
    - expect: {tleilaxu: {spice: 15, tanks: 2}}
  one, a leader and one:
    - tleilaxu revive: {leader: blin}
    - tleilaxu revive: {forces: 1}
    - expect: {tleilaxu: {spice: 15, tanks: 3}}
