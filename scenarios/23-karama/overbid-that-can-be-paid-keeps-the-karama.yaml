title: A bidder who can pay by the time its overbid wins pays in spice and keeps the Karama
cites:
  - karama.overbid: revised-2.3 p14
from: ../openings/emperor-and-atreides-are-allies-basic.yaml
deal:
  hands: {atreides: [karama]}
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 12
branches:
  the Emperor gives the difference:
    - emperor give: 2
    - harkonnen pass
    - guild pass
    - emperor pass
    - expect:
        atreides: {spice: 0, hand-size: 2}
        emperor: {spice: 20}
  the ally offers the difference:
    - emperor permit: {spice: 2}
    - harkonnen pass
    - guild pass
    - emperor pass
    - expect:
        atreides: {spice: 0, hand-size: 2}
