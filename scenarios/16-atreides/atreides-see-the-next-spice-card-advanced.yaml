title: With two blows the Atreides still see one card, even when it is a worm (Advanced)
cites:
  - atreides.see-spice-card: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  deal:
    spice: [red-chasm, old-gap, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - expect:
      atreides: {next-spice: shai-hulud}
      emperor: {next-spice: hidden}
  - until: {turn: 2, prompt: nexus}
  - expect:
      atreides: {next-spice: hidden}
