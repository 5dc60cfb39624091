title: Under the ruling whole-phase a Karama stops the Tleilaxu's payments or their 1 spice for the phase, as it does their limit or price
cites:
  - tleilaxu.karama.limit: ix-tleilaxu p12
  - tleilaxu.karama.price: ix-tleilaxu p12
  - tleilaxu.karama.payment: ix-tleilaxu p12
  - tleilaxu.karama.income: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
rulings: {tleilaxu-karama-duration: whole-phase}
deal:
  hands: {harkonnen: [karama]}
steps:
  - until: {phase: revival, faction: tleilaxu}
branches:
  the limit:
    - tleilaxu revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - tleilaxu revive: {forces: 3}
    - tleilaxu revive: {forces: 1}
      refused: tleilaxu.karama.limit
  the price:
    - tleilaxu revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {forces: 3}  # 15 - 2 + 1 = 14 spice
    - tleilaxu revive: {forces: 2}
    - expect: {tleilaxu: {spice: 10, tanks: 0}}
  the payment:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 3}
    - expect: {emperor: {spice: 3}, tleilaxu: {spice: 17}}  # 1 for each free revival
    - until: {turn: 3, phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - expect: {tleilaxu: {spice: 20}}
  the one spice:
    - tleilaxu revive: {forces: 2}
    - harkonnen karama: {cancel: tleilaxu-income}
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - expect: {tleilaxu: {spice: 17}}  # only what the third force cost
