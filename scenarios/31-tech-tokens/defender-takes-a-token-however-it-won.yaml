title: A defender takes a token after a win by a traitor, with a Cheap Hero, or with no leader or force left
cites:
  - tech-tokens.take
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, atreides: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, heighliners]
    hands: {emperor: [crysknife], fremen: [cheap-hero]}
    traitors: {fremen: [burseg]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
branches:
  a traitor:
    - emperor plan: {leader: burseg}
    - fremen plan: {leader: jamis}
    - fremen call-traitor
    - expect:
        public: &taken {factions: {fremen.tech-tokens: [axlotl-tanks, spice-production], emperor.tech-tokens: []}}
  a Cheap Hero:
    - emperor plan: {leader: bashar}
    - fremen plan: {leader: cheap-hero, dial: 3}
    - expect:
        public: *taken
  a Cheap Hero that is killed, with every force:
    - emperor plan: {leader: bashar, weapon: crysknife}
    - fremen plan: {leader: cheap-hero, dial: 10}
    - expect:
        public: *taken
