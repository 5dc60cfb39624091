title: CHOAM receives half of all the support paid in a battle, rounded down once
cites:
  - choam.forces.income: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  three and three yield three:
    - emperor plan: {leader: bashar, dial: 3, spice: 3}
    - atreides plan: {leader: thufir-hawat, dial: 3, spice: 3}
    - expect:
        choam: {spice: 11}  # 2 + 6 + 3
        emperor: {spice: 3}
        atreides: {spice: 7}
  four and one yield two:
    - emperor plan: {leader: bashar, dial: 4, spice: 4}
    - atreides plan: {leader: thufir-hawat, dial: 1, spice: 1}
    - expect:
        choam: {spice: 10}
  one yields nothing:
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat, dial: 1, spice: 1}
    - expect:
        choam: {spice: 8}
