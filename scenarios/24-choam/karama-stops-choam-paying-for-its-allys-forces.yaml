title: A Karama played before the plans leaves CHOAM's ally to support its forces alone, for that battle only
cites:
  - choam.karama.pay-for-forces: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {atreides: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: choam
  - choam ally: emperor
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 8, to: arrakeen}  # 10 - 8 = 2 spice; CHOAM has 2 + 6 + 6 = 14
  - until: {phase: shipment, faction: atreides}
branches:
  the ally pays alone, whatever is offered afterwards:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides karama: {cancel: choam-support}
    - choam permit: {spice: 4}
    - emperor plan: {leader: bashar, dial: 4, spice: 4, ally: 2}
      refused: choam.karama.pay-for-forces
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        emperor: {spice: 0}
        choam: {spice: 15}  # 14 + half of the Emperor's 2
  a disclosed dial that needed the help is disclosed anew:
    - choam permit: {spice: 6}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides prescience: dial
    - emperor disclose: 8
    - atreides karama: {cancel: choam-support}
    - emperor disclose: 8
      refused: atreides.prescience
    - emperor disclose: 5  # 8 forces at a half, and 2 spice
  too late once the plans are made:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - atreides karama: {cancel: choam-support}
      refused: choam.karama.pay-for-forces
  the next battle is unaffected:
    - choam permit: {spice: 4}
    - atreides ship: {forces: 1, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides karama: {cancel: choam-support}
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: dr-wellington-yueh}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor move: {forces: 4, from: arrakeen, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: atreides}
    - emperor plan: {leader: bashar, dial: 4, spice: 4, ally: 4}
    - atreides plan: {leader: dr-wellington-yueh}
    - expect:
        choam: {spice: 16}  # 14 + 6 - 4
