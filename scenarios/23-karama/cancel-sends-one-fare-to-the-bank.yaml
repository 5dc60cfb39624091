title: A Karama sends one shipment's price to the bank, and the Guild is paid for the next
cites:
  - karama.cancel.shipment-payment: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: carthag}
  - atreides karama: {cancel: shipment-payment}
  - expect:
      public: {board.carthag.emperor: 4}
      emperor: {spice: 6}
      guild: {spice: 5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: sietch-tabr}
  - expect:
      guild: {spice: 8}
