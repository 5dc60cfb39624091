title: CHOAM's part of its ally's support is spent in an explosion or a betrayal, and kept if the ally wins by a traitor
cites:
  - choam.alliance.pay-for-forces: choam-richese p8
  - choam.forces.own-spice: revised-2.3 p27
start:
  game: advanced
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {emperor: [lasgun], atreides: [shield]}
    traitors: {emperor: [duncan-idaho], atreides: [caid]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}  # CHOAM has 14 spice
  - choam permit: {spice: 3}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  an explosion:
    - emperor plan: {leader: bashar, weapon: lasgun, dial: 3, spice: 3, ally: 3}
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - until: collection
    - expect:
        choam: {spice: 11}
  a betrayal:
    - emperor plan: {leader: caid, dial: 3, spice: 3, ally: 3}
    - atreides plan: {leader: thufir-hawat}
    - atreides call-traitor
    - until: collection
    - expect:
        choam: {spice: 11}
  a win by traitor:
    - emperor plan: {leader: bashar, dial: 3, spice: 3, ally: 3}
    - atreides plan: {leader: duncan-idaho}
    - emperor call-traitor
    - until: collection
    - expect:
        choam: {spice: 14}
