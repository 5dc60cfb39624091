title: The Atreides alone see the next spice card once Shipment and Movement opens (Basic)
cites:
  - atreides.see-spice-card: rulebook p17
start:
  game: basic
  factions: {guild: 8, atreides: 11}
  deal:
    spice: [red-chasm, old-gap, hagga-basin]
steps:
  - until: {prompt: revival}
  - expect:
      atreides: {next-spice: hidden}
  - until: {phase: shipment, faction: guild}
  - expect:
      atreides: {next-spice: old-gap}
      guild: {next-spice: hidden}
      public: {next-spice: hidden}
  - until: {turn: 2, phase: charity}
  - expect:
      atreides: {discards.spice-a: old-gap, next-spice: hidden}
  - until: {phase: shipment, faction: guild}
  - expect:
      atreides: {next-spice: hagga-basin}
