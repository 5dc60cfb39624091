title: CHOAM's own support goes wholly to the bank
cites:
  - choam.forces.own-spice: revised-2.3 p27
  - choam.forces.income: revised-2.3 p27
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull, dial: 3, spice: 3}
  - atreides plan: {leader: thufir-hawat, dial: 5, spice: 5}
  - expect:
      choam: {spice: 4}  # 2 + 6 - 3 to ship - 3 + half of 5
      atreides: {spice: 5}
