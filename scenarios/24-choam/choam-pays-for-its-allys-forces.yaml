title: CHOAM may pay any part of its ally's support, and takes no share of that part
cites:
  - choam.alliance.pay-for-forces: choam-richese p8
  - choam.forces.own-spice: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: choam
  - choam ally: emperor
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}  # 10 - 4 = 6 spice; CHOAM has 2 + 6 + 6 = 14
  - choam permit: {spice: 4}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: thufir-hawat}
branches:
  all of it:
    - emperor plan: {leader: bashar, dial: 4, spice: 4, ally: 4}
    - expect:
        emperor: {spice: 6}
        choam: {spice: 10}
  half of it:
    - emperor plan: {leader: bashar, dial: 4, spice: 4, ally: 2}
    - expect:
        emperor: {spice: 4, battle.plans.emperor.ally: 2}
        choam: {spice: 13}  # 14 - 2 + half of the Emperor's 2
  no more than it offers:
    - choam permit: {spice: 1}
    - emperor plan: {leader: bashar, dial: 4, spice: 4, ally: 2}
      refused: choam.alliance.pay-for-forces
  no more than the support:
    - emperor plan: {leader: bashar, dial: 1, spice: 1, ally: 2}
      refused: choam.alliance.pay-for-forces
