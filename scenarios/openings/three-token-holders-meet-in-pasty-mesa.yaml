title: Three factions with a Tech Token each have one force each in Pasty Mesa, as the first Battle phase begins
cites:
  - tech-tokens.unowned
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [spice-production, heighliners, axlotl-tanks]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@6}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: pasty-mesa@6}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@6}
  - until: battle
  - expect:
      emperor: {tech-tokens: [spice-production], spice: 8}
      atreides: {tech-tokens: [heighliners], spice: 9}  # 10 - 2 + 1
      harkonnen: {tech-tokens: [axlotl-tanks], spice: 8}
