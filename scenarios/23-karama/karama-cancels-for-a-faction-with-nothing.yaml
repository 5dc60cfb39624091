title: A faction with no spice and no forces on the map cancels twice in one phase, on the last turn
cites:
  - karama.cancel: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14}
  turns: 1
  deal:
    hands: {emperor: [karama]}
    treachery: [karama]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 10
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
  - emperor karama: {cancel: shipment-payment}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 6, to: habbanya-sietch}  # the full price is beyond its 5 spice
  - emperor karama: {cancel: half-price}
  - guild ship: {forces: 4, to: habbanya-sietch}
  - expect:
      guild: {spice: 1}
      emperor: {hand: [], spice: 0}
