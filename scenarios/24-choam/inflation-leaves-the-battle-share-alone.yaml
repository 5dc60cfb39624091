title: Inflation leaves CHOAM's share of battle support and its special Karama at their usual size
cites:
  - choam.forces.income: revised-2.3 p27
  - choam.special-karama: choam-richese p4
start:
  game: advanced
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [lasgun]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: inflation}  # 2 + 6 - 1 = 7 spice
branches:
  double:
    - choam inflation: double
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: collection
    - expect:
        choam: {spice: 21}  # 7 + 12 + 4 / 2
    - choam special-karama: {sell: [lasgun]}
    - expect:
        choam: {spice: 24}
  cancel:
    - choam inflation: cancel
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: collection
    - expect:
        choam: {spice: 9}  # 7 + 0 + 4 / 2
    - choam special-karama: {sell: [lasgun]}
    - expect:
        choam: {spice: 12}
