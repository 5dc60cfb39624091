title: Under the ruling round-each CHOAM's half is rounded down for each combatant
cites:
  - choam.forces.income: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  rulings: {choam-forces-rounding: round-each}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  three and three yield two:
    - emperor plan: {leader: bashar, dial: 3, spice: 3}
    - atreides plan: {leader: thufir-hawat, dial: 3, spice: 3}
    - expect:
        choam: {spice: 10}  # 2 + 6 + 2
  one and one yield nothing:
    - emperor plan: {leader: bashar, dial: 1, spice: 1}
    - atreides plan: {leader: thufir-hawat, dial: 1, spice: 1}
    - expect:
        choam: {spice: 8}  # 2 + 6 + 0
  three and two yield two:
    - emperor plan: {leader: bashar, dial: 3, spice: 3}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - expect:
        choam: {spice: 10}  # 2 + 6 + 2
  four and two yield three:
    - emperor plan: {leader: bashar, dial: 4, spice: 4}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - expect:
        choam: {spice: 11}  # 2 + 6 + 3
