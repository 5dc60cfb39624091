title: A battle that yields CHOAM no spice leaves no share for a Karama to deny
cites:
  - karama.cancel: faq-2020 p7
  - choam.karama.forces: choam-richese p12
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
branches:
  no support is paid:
    - atreides plan: {leader: thufir-hawat}
    - emperor karama: {cancel: choam-forces}
      refused: karama.cancel
  half of one is nothing:
    - atreides plan: {leader: thufir-hawat, dial: 1, spice: 1}
    - emperor karama: {cancel: choam-forces}
      refused: karama.cancel
  half of two can be denied:
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - emperor karama: {cancel: choam-forces}
    - expect:
        choam: {spice: 8}  # 2 + 6
