title: CHOAM's ally may disclose a dial that it can support only with CHOAM's spice
cites:
  - choam.alliance.pay-for-forces: choam-richese p8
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
  - emperor ship: {forces: 6, to: arrakeen}  # 10 - 6 = 4 spice
  - choam permit: {spice: 2}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: dial
  - emperor disclose: 6
  - atreides plan: {leader: thufir-hawat}
  - emperor plan: {leader: bashar, dial: 6, spice: 6, ally: 2}
  - expect:
      emperor: {spice: 0}
