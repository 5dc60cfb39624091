title: No token changes hands in a battle without a winner
cites:
  - tech-tokens.stay
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, spice-production, heighliners]
    traitors: {emperor: [thufir-hawat], atreides: [bashar]}
    hands: {emperor: [lasgun], atreides: [shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  an explosion:
    - emperor plan: {leader: caid, weapon: lasgun}
    - atreides plan: {leader: duncan-idaho, defense: shield}
    - emperor take-token: spice-production
      refused: tech-tokens.stay
    - expect:
        public: &unchanged
          battle.winner: none
          factions: {emperor.tech-tokens: [axlotl-tanks], atreides.tech-tokens: [spice-production]}
  two traitors:
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - emperor call-traitor
    - atreides call-traitor
    - atreides take-token: axlotl-tanks
      refused: tech-tokens.stay
    - expect:
        public: *unchanged
