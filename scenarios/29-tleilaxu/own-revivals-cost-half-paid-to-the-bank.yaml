title: The Tleilaxu pay the bank 1 spice for each force past the second, and half a leader's strength rounded up
cites:
  - tleilaxu.revival.half-price: ix-tleilaxu p7
  - tleilaxu.income.free-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
steps:
  - until: {phase: revival, faction: tleilaxu}
branches:
  two forces are free:
    - tleilaxu revive: {forces: 2}
    - expect: {tleilaxu: {spice: 16, tanks: 3}}  # 15 + 1 for a free revival
  the third costs one:
    - tleilaxu revive: {forces: 3}
    - expect: {tleilaxu: {spice: 15, tanks: 2}}
  five cost three, and no rival is paid:
    - tleilaxu revive: {forces: 5}
    - expect:
        tleilaxu: {spice: 13, tanks: 0}
        emperor: {spice: 7}
  the two free forces come once:
    - tleilaxu revive: {forces: 2}
    - tleilaxu revive: {forces: 2}
    - expect: {tleilaxu: {spice: 14, tanks: 1}}
  a leader of strength three costs two:
    - tleilaxu revive: {leader: master-zaaf}
    - expect: {tleilaxu: {spice: 13, dead-leaders: [blin]}}
  a leader of strength one costs one:
    - tleilaxu revive: {leader: blin}
    - expect: {tleilaxu: {spice: 14, dead-leaders: [master-zaaf]}}
  forces and a leader together:
    - tleilaxu revive: {forces: 3, leader: master-zaaf}
    - expect: {tleilaxu: {spice: 13, tanks: 2, dead-leaders: [blin]}}  # 15 - 3 + 1
