title: A Karama is discarded after a shipment of Sardaukar and after a special power
cites:
  - karama.one-purpose: rulebook p14
  - karama.shipment: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [karama], guild: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor karama: {ship: emperor}
  - emperor ship: {forces: {regular: 2, elite: 5}, to: habbanya-sietch}
  - expect:
      emperor: {spice: 6, hand: [], discards.size: 1}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - guild special-karama: {stop: emperor}
  - expect:
      guild: {hand: [], discards: {treachery: karama, size: 2}}
