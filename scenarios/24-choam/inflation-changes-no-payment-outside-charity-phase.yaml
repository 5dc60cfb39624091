title: Inflation changes no payment outside the Charity phase
cites:
  - choam.inflation.double: revised-2.3 p27
  - choam.inflation.cancel: revised-2.3 p27
  - choam.sell-worthless: choam-richese p7
  - choam.forces.income: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {choam: [kulon]}
steps:
  - until: mentat
branches:
  double:
    - choam inflation: double
    - until: {turn: 2, phase: charity, prompt: phase-end}
    - choam sell: [kulon]
    - expect:  # 8 + 12 + 2
        choam: {spice: 22}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: mentat
    - expect:  # the Atreides have 10 + 2 - 2 + 2
        choam: {spice: 24}
        atreides: {spice: 12}
  cancel:
    - choam inflation: cancel
    - until: {turn: 2, phase: charity, prompt: phase-end}
    - choam sell: [kulon]
    - expect:
        choam: {spice: 10}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: mentat
    - expect:
        choam: {spice: 12}
        atreides: {spice: 12}
