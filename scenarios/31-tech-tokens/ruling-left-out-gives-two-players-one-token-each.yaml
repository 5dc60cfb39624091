title: Under left-out the third token of a game for two stays out, and pays nobody
cites:
  - tech-tokens.unowned
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  modules: [tech-tokens]
  rulings: {tech-tokens-two-players: left-out}
  deal:
    tech-tokens: [spice-production, axlotl-tanks]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - expect:
      public: {tech-income: 0, factions: {emperor.tech-tokens: [spice-production], atreides.tech-tokens: [axlotl-tanks]}}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      emperor: {spice: 8, tech-tokens: [spice-production]}
