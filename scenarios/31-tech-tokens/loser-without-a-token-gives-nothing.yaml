title: A loser that has no token gives none, and a winner that had none takes one
cites:
  - tech-tokens.take
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, harkonnen: 14, atreides: 17}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, spice-production, heighliners]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: gurney-halleck}
branches:
  the Atreides lose:
    - emperor plan: {leader: hasimir-fenring}
    - emperor take-token: heighliners
      refused: tech-tokens.take
    - expect:
        public: {factions: {emperor.tech-tokens: [axlotl-tanks], atreides.tech-tokens: []}}
  the Atreides win:
    - emperor plan: {leader: bashar}
    - expect:
        public: {factions: {emperor.tech-tokens: [], atreides.tech-tokens: [axlotl-tanks]}}
