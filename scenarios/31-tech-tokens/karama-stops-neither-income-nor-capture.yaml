title: No Karama stops a token's income or its capture
cites:
  - tech-tokens.no-karama
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, atreides: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, heighliners]
    hands: {fremen: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
branches:
  as the spice is put on it:
    - fremen karama: {cancel: shipment-payment}
      refused: tech-tokens.no-karama
    - expect:
        public: {tech-income: 1}
  as the holder takes that spice:
    - until: battle
    - fremen karama: {cancel: shipment-payment}
      refused: tech-tokens.no-karama
    - expect:
        atreides: {spice: 11}
  as it is captured:
    - until: battle
    - emperor fight: {in: sietch-tabr, against: fremen}
    - emperor plan: {leader: hasimir-fenring}
    - fremen plan: {leader: jamis}
    - emperor take-token: spice-production
    - fremen karama: {cancel: capture}
      refused: tech-tokens.no-karama
    - expect:
        emperor: {tech-tokens: [axlotl-tanks, spice-production]}
