title: An allied loser gives up its own token, and none of its ally's when it has none
cites:
  - tech-tokens.take
  - tech-tokens.stay
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, harkonnen: 14, atreides: 17}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, spice-production, heighliners]
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: atreides
  - atreides ally: guild
  - until: {phase: shipment, faction: emperor}
branches:
  the loser has one:
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: battle
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring}
    - guild plan: {leader: guild-rep}
    - expect:
        public: {factions: {emperor.tech-tokens: [axlotl-tanks, spice-production], guild.tech-tokens: []}}
  only its ally has one:
    - emperor ship: {forces: 1, to: arrakeen}
    - until: battle
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: duncan-idaho}
    - emperor take-token: spice-production
      refused: [tech-tokens.take, tech-tokens.stay]
    - expect:
        public: {factions: {emperor.tech-tokens: [axlotl-tanks], guild.tech-tokens: [spice-production]}}
