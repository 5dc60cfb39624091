title: CHOAM pays for a defending ally, and shares in what the ally and the opponent pay themselves
cites:
  - choam.alliance.pay-for-forces: choam-richese p8
  - choam.forces.own-spice: revised-2.3 p27
  - choam.forces.income: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    traitors: {atreides: [bashar], emperor: [duncan-idaho]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: choam
  - choam ally: atreides
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - choam permit: {spice: 5}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, dial: 3, spice: 3}
branches:
  both allies pay:
    - atreides plan: {leader: thufir-hawat, dial: 6, spice: 6, ally: 2}
    - expect:  # 14 - 2 + half of 3 + 4
        choam: {spice: 15}
        atreides: {spice: 8}
  the ally has no spice:
    - atreides bribe: {to: emperor, spice: 12}
    - atreides plan: {leader: thufir-hawat, dial: 5, spice: 5, ally: 5}
    - expect:
        choam: {spice: 10}
        atreides: {spice: 0}
  the ally pays it all:
    - atreides plan: {leader: thufir-hawat, dial: 4, spice: 4}
    - expect:  # 14 + half of 3 + 4
        choam: {spice: 17}
        atreides: {spice: 8}
  the ally wins by a traitor:
    - atreides plan: {leader: thufir-hawat, dial: 4, spice: 4, ally: 4}
    - atreides call-traitor
    - expect:
        choam: {spice: 14}
        atreides: {spice: 14}
  the ally is betrayed:
    - atreides plan: {leader: duncan-idaho, dial: 4, spice: 4, ally: 4}
    - emperor call-traitor
    - expect:
        choam: {spice: 10}
        atreides: {spice: 12}
