title: Under the ruling allowance-only neither Tleilaxu Ghola nor the Emperor's special Karama is a free revival
cites:
  - tleilaxu.income.free-revival: ix-tleilaxu p7
  - tleilaxu.income.ghola-card: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
rulings: {free-revival-by-card: allowance-only}
deal:
  hands: {harkonnen: [tleilaxu-ghola]}
  treachery: [karama]
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {phase: revival, faction: emperor}
  - emperor special-karama: {forces: 2}
branches:
  the special Karama earns nothing:
    - until: shipment
    - expect: {tleilaxu: {spice: 15}}
  the card earns only its own spice:
    - harkonnen tleilaxu-ghola: {forces: 2}
    - until: shipment
    - expect: {tleilaxu: {spice: 16}}
  the Emperor's free force still earns one:
    - emperor revive: {forces: 1}
    - expect: {tleilaxu: {spice: 16}}
