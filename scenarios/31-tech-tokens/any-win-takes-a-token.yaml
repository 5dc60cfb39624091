title: A token goes to a winner by a tie or by a traitor
cites:
  - tech-tokens.take
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, spice-production, heighliners]
    traitors: {emperor: [thufir-hawat]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
branches:
  a tie:
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: &taken
          battle.winner: emperor
          factions: {emperor.tech-tokens: [axlotl-tanks, spice-production], atreides.tech-tokens: []}
  a traitor:
    - atreides plan: {leader: thufir-hawat}
    - emperor call-traitor
    - expect:
        public: *taken
