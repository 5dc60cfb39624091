title: Tech Tokens need neither the box's factions nor its cards, and all see who holds each and what lies on it
cites:
  - tech-tokens.module
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  decks: [base]
  modules: [tech-tokens]
  deal:
    tech-tokens: [spice-production, heighliners, axlotl-tanks]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - expect:
      public: &seen
        tech-income: 1
        factions.emperor.tech-tokens: [spice-production]
        factions.atreides.tech-tokens: [heighliners]
        factions.harkonnen.tech-tokens: [axlotl-tanks]
      emperor: *seen
      atreides: *seen
      harkonnen: *seen
  - expect:
      emperor: {factions.atreides.spice: hidden}
