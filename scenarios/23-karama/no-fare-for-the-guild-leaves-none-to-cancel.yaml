title: A shipment that pays the Guild nothing gives no chance to cancel its payment
cites:
  - karama.cancel.shipment-payment: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, emperor: 14, atreides: 17}
  deal:
    hands: {atreides: [karama]}
branches:
  the Fremen come free:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: the-great-flat}
    - atreides karama: {cancel: shipment-payment}
      refused: karama.cancel
  the Guild pays the bank:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: polar-sink}
    - atreides karama: {cancel: shipment-payment}
      refused: karama.cancel
  the Emperor has a fare to pay:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: polar-sink}
    - atreides karama: {cancel: shipment-payment}
    - expect:
        emperor: {spice: 6}
