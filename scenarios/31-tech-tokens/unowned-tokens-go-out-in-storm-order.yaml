title: The tokens of absent factions go out once the first storm has moved, one each, in the order that it sets
cites:
  - tech-tokens.unowned
start:
  game: [basic, advanced]
  factions: {emperor: 2, atreides: 8, harkonnen: 11, guild: 17}
  modules: [tech-tokens]
  deal:
    tech-tokens: [heighliners, spice-production, axlotl-tanks]
steps:
  - until: {prompt: dial}
  - guild dial: 0
branches:
  not before the storm:
    - expect:
        public: {factions: {emperor.tech-tokens: [], atreides.tech-tokens: [], harkonnen.tech-tokens: [], guild.tech-tokens: []}}
  the Emperor is first:
    - emperor dial: 0
    - expect:
        public:
          factions.emperor.tech-tokens: [heighliners]
          factions.atreides.tech-tokens: [spice-production]
          factions.harkonnen.tech-tokens: [axlotl-tanks]
          factions.guild.tech-tokens: []
  the Harkonnen are first:
    - emperor dial: 8  # sector 9
    - expect:
        public:
          factions.harkonnen.tech-tokens: [heighliners]
          factions.guild.tech-tokens: [spice-production]
          factions.emperor.tech-tokens: [axlotl-tanks]
          factions.atreides.tech-tokens: []
  a later storm changes nothing:
    - emperor dial: 0
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {order: [atreides, harkonnen, guild, emperor], factions: {emperor.tech-tokens: [heighliners], guild.tech-tokens: []}}
