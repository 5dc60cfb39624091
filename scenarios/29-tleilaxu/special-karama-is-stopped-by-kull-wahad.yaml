title: Kull Wahad sends the Tleilaxu special Karama back to the hand, and the revival goes ahead
cites:
  - tleilaxu.special-karama: faq-2020 p3
  - tleilaxu.revival.payments: ix-tleilaxu p7
from: ../openings/auditor-is-dead-beside-the-tleilaxu.yaml
deal:
  hands: {choam: [kull-wahad], tleilaxu: [karama]}
steps:
  - choam revive: {forces: 4}
  - tleilaxu special-karama: {stop: choam}
branches:
  CHOAM lets it stand:
    - expect:
        choam: {spice: 14, tanks: 4}
        tleilaxu: {spice: 4, hand: []}
  CHOAM answers:
    - choam kull-wahad
    - expect:
        choam: {spice: 10, tanks: 0}
        tleilaxu: {spice: 8, hand: [karama]}
