title: One ally's three tokens are a stronghold of the alliance, and tokens split between allies are none
cites:
  - tech-tokens.stronghold
  - victory.alliance: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, atreides: 14}
  decks: [base, ix-tleilaxu]
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, heighliners]
    hands: {atreides: [thumper]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
branches:
  the Emperor has all three:
    - emperor move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 10, from: sietch-tabr, to: plastic-basin@14}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: plastic-basin@14}
    - until: battle
    - emperor fight: {in: plastic-basin, against: fremen}
    - emperor plan: {leader: hasimir-fenring}
    - fremen plan: {leader: jamis}
    - emperor fight: {in: plastic-basin, against: atreides}
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: duncan-idaho}
    - until: {turn: 2, phase: spice-blow}
    - atreides thumper
    - until: {prompt: nexus}
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {phase: shipment, faction: emperor}
    - emperor move: {forces: 1, from: plastic-basin@14, to: sietch-tabr}
    - until: {turn: 3, phase: shipment, faction: atreides}
    - expect:
        public: {winners: []}  # Sietch Tabr, Arrakeen and the tokens are three
    - atreides ship: {forces: 1, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor, atreides], victory: strongholds}
  the Emperor has two and the Atreides one:
    - until: battle
    - emperor fight: {in: sietch-tabr, against: fremen}
    - emperor plan: {leader: hasimir-fenring}
    - fremen plan: {leader: jamis}
    - until: {turn: 2, phase: spice-blow}
    - atreides thumper
    - until: {prompt: nexus}
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - until: {turn: 3, phase: storm}
    - expect:
        public: {winners: [], factions: {emperor.tech-tokens: [axlotl-tanks, spice-production], atreides.tech-tokens: [heighliners]}}
