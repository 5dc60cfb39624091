title: A Karama against an early Tleilaxu leader leaves their forces' number and price, and a limit that they raise
cites:
  - tleilaxu.karama.early-revival: ix-tleilaxu p12
  - tleilaxu.revival.no-limit: ix-tleilaxu p7
  - tleilaxu.revival.half-price: ix-tleilaxu p7
  - tleilaxu.limit.raise: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
deal:
  hands: {harkonnen: [karama, tleilaxu-ghola]}
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: master-zaaf}
  - harkonnen karama: {cancel: tleilaxu-early-revival}
branches:
  five forces at half price:
    - tleilaxu revive: {forces: 5}
    - expect: {tleilaxu: {spice: 13, tanks: 0}}  # 15 - 3 + 1
  a raised limit:
    - until: {phase: revival, faction: atreides}
    - tleilaxu raise-limit: atreides
    - atreides revive: {forces: 5}
    - expect: {tleilaxu: {spice: 22}, atreides: {tanks: 5}}  # 15 + 6 + 1
