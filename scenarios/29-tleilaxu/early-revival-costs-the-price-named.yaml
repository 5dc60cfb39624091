title: An early revival costs exactly the price that the Tleilaxu name, from nothing up to all that the buyer has
cites:
  - tleilaxu.early-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
steps:
  - until: {phase: revival, faction: atreides}
branches:
  nothing:
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 0}
    - atreides revive: {leader: thufir-hawat}
    - expect:
        atreides: {spice: 10, dead-leaders: [], leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
        tleilaxu: {spice: 15, gholas: []}
  less than its strength:
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 2}
    - atreides revive: {leader: thufir-hawat}
    - expect:
        atreides: {spice: 8, dead-leaders: []}
        tleilaxu: {spice: 17}
  the whole purse:
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 10}
    - atreides revive: {leader: thufir-hawat}
    - expect:
        atreides: {spice: 0, dead-leaders: []}
        tleilaxu: {spice: 25}
  more than the purse:
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 11}
    - atreides revive: {leader: thufir-hawat}
      refused: tleilaxu.early-revival
  with three forces besides:
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 4}
    - atreides revive: {forces: 3, leader: thufir-hawat}
    - expect:
        atreides: {spice: 4, tanks: 7, dead-leaders: []}
        tleilaxu: {spice: 22}  # 15 + 4 + 2 + 1
