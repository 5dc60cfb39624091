title: Without the module nobody has a Tech Token or its income, even with the Ixians, the Tleilaxu and the Fremen
cites:
  - tech-tokens.module
start:
  game: [basic, advanced]
  factions: {ixians: 8, tleilaxu: 11, fremen: 14}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: sietch-tabr}
  - expect:
      public:
        tech-income: 0
        factions: {ixians.tech-tokens: [], tleilaxu.tech-tokens: [], fremen.tech-tokens: []}
  - until: battle
  - ixians fight: {in: sietch-tabr, against: fremen}
  - ixians plan: {leader: ctair-pilru}
  - fremen plan: {leader: jamis}
  - ixians take-token: spice-production
    refused: [tech-tokens.module, tech-tokens.take]
  - expect:
      ixians: {spice: 9, tech-tokens: []}
