title: A winner that has lost its leader and all its forces still takes a token
cites:
  - tech-tokens.take
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, atreides: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, heighliners]
    hands: {emperor: [crysknife]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: battle
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: jamis, dial: 10}
  - emperor plan: {leader: bashar, weapon: crysknife}
  - expect:
      public:
        board.sietch-tabr: {fremen: 0, emperor: 0}
        factions.fremen: {dead-leaders: [jamis], tech-tokens: [axlotl-tanks, spice-production]}
        factions.emperor.tech-tokens: []
