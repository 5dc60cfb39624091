title: Allies keep their own tokens, count only their own for income, and take only from their own battles
cites:
  - tech-tokens.stay
  - tech-tokens.income: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [heighliners, spice-production, axlotl-tanks]
    traitors: {harkonnen: [thufir-hawat]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
branches:
  no token passes between them:
    - emperor take-token: spice-production
      refused: [tech-tokens.take, tech-tokens.stay]
    - until: charity
    - expect:
        public: {factions: {emperor.tech-tokens: [heighliners], harkonnen.tech-tokens: [spice-production]}}
  the ally's token adds no income:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
    - until: battle
    - expect:
        emperor: {spice: 9}  # 10 - 2 + 1
  a Harkonnen traitor wins the token for their ally:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: battle
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen call-traitor
    - expect:
        public: {factions: {emperor.tech-tokens: [axlotl-tanks, heighliners], harkonnen.tech-tokens: [spice-production]}}
