title: A Karama makes the Tleilaxu or their ally pay full price, and leaves the other its discount
cites:
  - tleilaxu.karama.price: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
deal:
  hands: {harkonnen: [karama]}
steps:
  - tleilaxu ally: atreides
  - atreides ally: tleilaxu
  - until: {phase: revival, faction: tleilaxu}
branches:
  the Tleilaxu's forces:
    - tleilaxu revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-price}
    - expect: {tleilaxu: {spice: 15, tanks: 5}}
    - tleilaxu revive: {forces: 5}
    - expect: {tleilaxu: {spice: 10, tanks: 0}}  # 15 - 6 + 1
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - expect: {atreides: {spice: 9}}
  the Tleilaxu's leader:
    - tleilaxu revive: {leader: master-zaaf}
    - harkonnen karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {leader: master-zaaf}
    - expect: {tleilaxu: {spice: 12, dead-leaders: [blin]}}
  the ally's forces:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-price}
    - atreides revive: {forces: 3}
    - expect:
        atreides: {spice: 8, tanks: 7}
        tleilaxu: {spice: 18}
  nothing to cancel in a free revival:
    - tleilaxu revive: {forces: 2}
    - harkonnen karama: {cancel: tleilaxu-price}
      refused: tleilaxu.karama.price
  nothing to cancel where half rounds up to the whole:
    - tleilaxu revive: {leader: blin}
    - harkonnen karama: {cancel: tleilaxu-price}
      refused: tleilaxu.karama.price
