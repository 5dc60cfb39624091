title: A Karama denies the Tleilaxu the 1 spice for a faction's free revival or for a Tleilaxu Ghola card, and the revival stands
cites:
  - tleilaxu.karama.income: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
deal:
  hands: {harkonnen: [karama, tleilaxu-ghola]}
branches:
  a second free force does not earn it after all:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 1}
    - harkonnen karama: {cancel: tleilaxu-income}
    - atreides revive: {forces: 2}
    - expect:
        atreides: {spice: 8, tanks: 7}
        tleilaxu: {spice: 17}  # only what the third force cost
  their own free revival, for that turn only:
    - until: {phase: revival, faction: tleilaxu}
    - tleilaxu revive: {forces: 2}
    - harkonnen karama: {cancel: tleilaxu-income}
    - expect: {tleilaxu: {spice: 15, tanks: 3}}
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {forces: 2}
    - expect: {tleilaxu: {spice: 16, tanks: 1}}
  the card:
    - until: {phase: shipment, faction: tleilaxu}
    - harkonnen tleilaxu-ghola: {leader: piter-de-vries}
    - harkonnen karama: {cancel: tleilaxu-income}
    - expect:
        harkonnen: {dead-leaders: []}
        tleilaxu: {spice: 15}
  nothing to cancel in a second free force:
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 1}
    - skip: cancel-tleilaxu-income
    - atreides revive: {forces: 1}
    - harkonnen karama: {cancel: tleilaxu-income}
      refused: tleilaxu.karama.income
