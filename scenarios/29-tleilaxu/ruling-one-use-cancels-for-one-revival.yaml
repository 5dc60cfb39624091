title: Under the ruling one-use a Karama stops the Tleilaxu's limit or price for one revival only
cites:
  - tleilaxu.karama.limit: ix-tleilaxu p12
  - tleilaxu.karama.price: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
rulings: {tleilaxu-karama-duration: one-use}
deal:
  hands: {harkonnen: [karama]}
steps:
  - until: {phase: revival, faction: tleilaxu}
branches:
  the limit:
    - tleilaxu raise-limit: atreides
    - tleilaxu revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - tleilaxu revive: {forces: 3}
    - tleilaxu revive: {forces: 2}
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 5}
    - expect: {tleilaxu: {tanks: 0}, atreides: {tanks: 5}}
  the price:
    - tleilaxu revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {forces: 3}
    - expect: {tleilaxu: {spice: 14}}  # 15 - 2 + 1
    - tleilaxu revive: {forces: 2}
    - expect: {tleilaxu: {spice: 12, tanks: 0}}
