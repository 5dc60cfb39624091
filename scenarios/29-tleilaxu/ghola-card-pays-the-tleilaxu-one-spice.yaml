title: The bank pays the Tleilaxu 1 spice for a rival's Tleilaxu Ghola card, in any phase and besides the spice for free revival
cites:
  - tleilaxu.income.ghola-card: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
deal:
  hands: {harkonnen: [tleilaxu-ghola]}
branches:
  forces, before Revival:
    - until: bidding
    - harkonnen tleilaxu-ghola: {forces: 3}
    - skip: cancel-tleilaxu-income
    - expect:
        tleilaxu: {spice: 16}
        harkonnen: {spice: 13}
  a leader, after Revival:
    - until: {phase: shipment, faction: tleilaxu}
    - harkonnen tleilaxu-ghola: {leader: piter-de-vries}
    - skip: cancel-tleilaxu-income
    - expect:
        tleilaxu: {spice: 16}
        harkonnen: {spice: 13, dead-leaders: []}
  after a free revival:
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {forces: 1}
    - harkonnen tleilaxu-ghola: {forces: 2}
    - expect: {tleilaxu: {spice: 17}}
  before a free revival:
    - until: {phase: revival, faction: harkonnen}
    - harkonnen tleilaxu-ghola: {forces: 2}
    - harkonnen revive: {forces: 1}
    - expect: {tleilaxu: {spice: 17}}
