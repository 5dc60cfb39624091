title: A Karama sends what is paid for a revival to the bank, and the revival stands
cites:
  - tleilaxu.karama.payment: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
deal:
  hands: {harkonnen: [karama]}
steps:
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: revival, faction: atreides}
branches:
  for forces:
    - atreides revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - expect:
        atreides: {spice: 8, tanks: 7}
        tleilaxu: {spice: 16}  # the 1 spice for a free revival still comes
  a named price:
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 7}
    - atreides revive: {leader: thufir-hawat}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - expect:
        atreides: {spice: 3, dead-leaders: []}
        tleilaxu: {spice: 15}
  the Emperor's, for an ally:
    - emperor revive-ally: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - expect:
        atreides: {tanks: 7}
        emperor: {spice: 1}
        tleilaxu: {spice: 15}
  by the payer itself:
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - expect:
        harkonnen: {spice: 11, reserves: 13}
        tleilaxu: {spice: 16}
  nothing to cancel in a free revival:
    - atreides revive: {forces: 2}
    - harkonnen karama: {cancel: tleilaxu-payment}
      refused: tleilaxu.karama.payment
