title: A Karama is on offer to its holder when a shipment is due, and to nobody else
cites:
  - karama.shipment: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [karama], atreides: [shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - expect:
      emperor: {may: [ship, done, bribe, karama]}
      atreides: {may: [bribe]}
  - emperor karama: {ship: emperor}
  - emperor ship: {forces: 4, to: carthag}
  - expect:
      emperor: {spice: 8}  # 10 - 4 / 2
