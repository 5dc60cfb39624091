title: Under the ruling by-advantage a Karama stops the limit or the price for the phase, and a payment or the 1 spice once
cites:
  - tleilaxu.karama.limit: ix-tleilaxu p12
  - tleilaxu.karama.price: ix-tleilaxu p12
  - tleilaxu.karama.payment: ix-tleilaxu p12
  - tleilaxu.karama.income: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
rulings: {tleilaxu-karama-duration: by-advantage}
deal:
  hands: {harkonnen: [karama]}
steps:
  - until: {phase: revival, faction: tleilaxu}
branches:
  the limit, for every faction:
    - tleilaxu raise-limit: atreides
    - tleilaxu revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - tleilaxu revive: {forces: 3}
    - tleilaxu revive: {forces: 1}
      refused: tleilaxu.karama.limit
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 4}
      refused: tleilaxu.karama.limit
  the price:
    - tleilaxu revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {forces: 3}  # 15 - 2 + 1 = 14 spice
    - tleilaxu revive: {forces: 1}
    - expect: {tleilaxu: {spice: 12, tanks: 1}}
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {leader: master-zaaf}
    - expect: {tleilaxu: {spice: 10}}  # half price again
  the payment:
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 2}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - emperor revive: {forces: 1}
    - expect: {emperor: {spice: 3}, tleilaxu: {spice: 18}}  # 15 + 1 + 2
  the one spice:
    - tleilaxu revive: {forces: 2}
    - harkonnen karama: {cancel: tleilaxu-income}
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 2}
    - expect: {tleilaxu: {spice: 16}}
