title: Under the ruling round-each CHOAM's own spice is taken out of its ally's payment before that is halved
cites:
  - choam.forces.income: revised-2.3 p27
  - choam.forces.own-spice: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  rulings: {choam-forces-rounding: round-each}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: choam
  - choam ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - choam permit: {spice: 1}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, dial: 4, spice: 4, ally: 1}
  - atreides plan: {leader: thufir-hawat, dial: 3, spice: 3}
  - expect:
      choam: {spice: 15}  # 2 + 6 + 6 - 1 + 1 + 1
