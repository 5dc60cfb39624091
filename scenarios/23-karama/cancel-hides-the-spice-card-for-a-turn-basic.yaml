title: A Karama hides the top spice card from the Atreides for this turn only (Basic)
cites:
  - karama.cancel.see-spice-card: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, old-gap, hagga-basin]
steps:
  - until: shipment
  - emperor karama: {cancel: see-spice-card}
  - expect:
      atreides: {next-spice: hidden}
  - until: {phase: shipment, faction: atreides}
  - expect:
      atreides: {next-spice: hidden}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - expect:
      atreides: {next-spice: hagga-basin}
  - until: {turn: 3, phase: charity}
