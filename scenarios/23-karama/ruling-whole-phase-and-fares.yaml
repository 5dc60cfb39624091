title: Under whole-phase a Karama on the Guild's fare stops every use until the phase ends
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.shipment-payment: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14}
  rulings: {karama-duration: whole-phase}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: carthag}
  - atreides karama: {cancel: shipment-payment}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: sietch-tabr}
  - expect:
      atreides: {spice: 7}
      guild: {spice: 5}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}  # no stronghold income
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - expect:
      guild: {spice: 7}
