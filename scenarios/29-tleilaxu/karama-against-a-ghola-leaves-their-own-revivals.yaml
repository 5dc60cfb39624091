title: A Karama against a ghola leaves the Tleilaxu their own leaders and forces at half price
cites:
  - tleilaxu.karama.ghola: ix-tleilaxu p12
  - tleilaxu.revival.own-leaders
  - tleilaxu.revival.half-price: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  hands: {harkonnen: [karama, tleilaxu-ghola]}
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: thufir-hawat}
  - harkonnen karama: {cancel: ghola}
branches:
  a leader:
    - tleilaxu revive: {leader: master-zaaf}
    - expect: {tleilaxu: {spice: 13, dead-leaders: [blin]}}
  five forces:
    - tleilaxu revive: {forces: 5}
    - expect: {tleilaxu: {spice: 13, tanks: 0}}  # 15 - 3 + 1
