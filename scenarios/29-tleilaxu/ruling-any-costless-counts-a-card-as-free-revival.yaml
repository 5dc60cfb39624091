title: Under the ruling any-costless Tleilaxu Ghola and the Emperor's special Karama are free revivals in the Revival phase
cites:
  - tleilaxu.income.free-revival: ix-tleilaxu p7
  - tleilaxu.income.ghola-card: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
rulings: {free-revival-by-card: any-costless}
deal:
  hands: {harkonnen: [tleilaxu-ghola]}
  treachery: [karama]
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {phase: revival, faction: emperor}
  - emperor special-karama: {forces: 2}
  - skip: cancel-tleilaxu-income
  - expect: {tleilaxu: {spice: 16}}
branches:
  the card in Revival:
    - harkonnen tleilaxu-ghola: {forces: 2}
    - until: shipment
    - expect: {tleilaxu: {spice: 18}}  # for the card, and for a free revival
  the card in another phase:
    - until: {phase: shipment, faction: tleilaxu}
    - harkonnen tleilaxu-ghola: {forces: 2}
    - skip: cancel-tleilaxu-income
    - expect: {tleilaxu: {spice: 17}}
  still once for each faction:
    - emperor revive: {forces: 1}
    - expect: {tleilaxu: {spice: 16}}
