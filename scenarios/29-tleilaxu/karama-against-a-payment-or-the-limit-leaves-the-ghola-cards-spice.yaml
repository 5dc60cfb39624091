title: A Karama against a payment or the limit leaves the Tleilaxu their spice for Tleilaxu Ghola
cites:
  - tleilaxu.karama.payment: ix-tleilaxu p12
  - tleilaxu.karama.limit: ix-tleilaxu p12
  - tleilaxu.income.ghola-card: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
deal:
  hands: {harkonnen: [karama, tleilaxu-ghola]}
steps:
  - until: {phase: revival, faction: tleilaxu}
branches:
  the payment:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - until: shipment
    - harkonnen tleilaxu-ghola: {leader: piter-de-vries}
    - skip: cancel-tleilaxu-income
    - expect: {tleilaxu: {spice: 17}}  # 15 + 1 for the free revival + 1 for the card
  the limit:
    - tleilaxu revive: {forces: 5}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - until: shipment
    - harkonnen tleilaxu-ghola: {leader: piter-de-vries}
    - skip: cancel-tleilaxu-income
    - expect: {tleilaxu: {spice: 16}}
