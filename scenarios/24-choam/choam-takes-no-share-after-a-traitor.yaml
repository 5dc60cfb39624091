title: CHOAM receives nothing from a battle in which a traitor is revealed
cites:
  - choam.forces.traitor: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    traitors: {atreides: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, dial: 4, spice: 4}
  - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
branches:
  the traitor is called:
    - atreides call-traitor
    - expect:
        choam: {spice: 8}
        emperor: {spice: 2}
        atreides: {spice: 12}  # 10 + 2 for Bashar
  the traitor is not called:
    - expect:
        choam: {spice: 11}  # 8 + half of 6
