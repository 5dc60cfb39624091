title: A Karama sends CHOAM's share of one battle to the bank
cites:
  - choam.karama.forces: choam-richese p12
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14, choam: 17}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, dial: 2, spice: 2}
  - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
  - emperor karama: {cancel: choam-forces}
  - expect:
      choam: {spice: 10}  # 2 + 8
      emperor: {spice: 6, hand: []}
      atreides: {spice: 6}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: lady-jessica, dial: 2, spice: 2}
  - harkonnen plan: {leader: umman-kudu, dial: 2, spice: 2}
  - expect:
      choam: {spice: 12}
