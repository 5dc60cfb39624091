title: A Karama against one Tleilaxu revival advantage leaves the others and the next turn, and a second may join it
cites:
  - tleilaxu.karama.income: ix-tleilaxu p12
  - tleilaxu.karama.payment: ix-tleilaxu p12
  - tleilaxu.karama.limit: ix-tleilaxu p12
  - tleilaxu.karama.price: ix-tleilaxu p12
  - tleilaxu.early-revival: ix-tleilaxu p7
  - tleilaxu.limit.raise: ix-tleilaxu p7
  - tleilaxu.revival.own-leaders
  - tleilaxu.revival.payments: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
deal:
  hands: {harkonnen: [karama, karama]}
steps:
  - until: {phase: revival, faction: tleilaxu}
branches:
  the payment and the 1 spice of one revival:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - harkonnen karama: {cancel: tleilaxu-income}
    - expect:
        atreides: {spice: 8, tanks: 7}
        tleilaxu: {spice: 15}
  the limit and then the price:
    - tleilaxu revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - tleilaxu revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {forces: 3}
    - expect:
        tleilaxu: {spice: 14, tanks: 2}  # 15 - 2 + 1
  the limit leaves their leaders and a named price:
    - tleilaxu revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - tleilaxu revive: {leader: master-zaaf}
    - tleilaxu revive: {leader: blin}
    - until: {phase: revival, faction: atreides}
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 4}
    - atreides revive: {leader: thufir-hawat}
    - expect:
        tleilaxu: {spice: 16, dead-leaders: []}  # 15 - 2 - 1 + 4
        atreides: {spice: 6, dead-leaders: []}
  the price leaves a raised limit and its payment:
    - tleilaxu revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-price}
    - until: {phase: revival, faction: atreides}
    - tleilaxu raise-limit: atreides
    - atreides revive: {forces: 5}
    - expect:
        atreides: {spice: 4, tanks: 5}
        tleilaxu: {spice: 22}  # 15 + 6 + 1
  the price is half again on the next turn:
    - tleilaxu revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-price}
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {forces: 5}
    - expect:
        tleilaxu: {spice: 13, tanks: 0}  # 15 - 3 + 1
  the payment is theirs again on the next turn:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - until: {turn: 3, phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - expect:
        tleilaxu: {spice: 19}  # 15 + 1 + 2 + 1
