title: CHOAM's share rests on the rounding question only when both sides pay an odd amount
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
  three and one:
    - emperor plan: {leader: bashar, dial: 3, spice: 3}
    - atreides plan: {leader: thufir-hawat, dial: 1, spice: 1}
    - until: collection
      applies: choam-forces-rounding
    - expect:
        choam: {spice: 10}  # 8 + 2, where rounding each would give 1
  three and two:
    - emperor plan: {leader: bashar, dial: 3, spice: 3}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: collection
      without: choam-forces-rounding
    - expect:
        choam: {spice: 10}  # 8 + 2 either way
  two and two:
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: collection
      without: choam-forces-rounding
    - expect:
        choam: {spice: 10}
