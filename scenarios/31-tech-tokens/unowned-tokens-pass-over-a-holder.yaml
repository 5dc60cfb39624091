title: A faction that has its own token is passed over, and the tokens are out before the stronghold is placed
cites:
  - tech-tokens.unowned
  - tech-tokens.first-owners
start:
  game: [basic, advanced]
  factions: {tleilaxu: 5, ixians: 8, emperor: 11, atreides: 14}
  modules: [tech-tokens]
steps:
  - until: {prompt: place-stronghold}
  - expect:
      public:
        factions.tleilaxu.tech-tokens: [axlotl-tanks]
        factions.ixians.tech-tokens: [heighliners]
        factions.emperor.tech-tokens: [spice-production]
        factions.atreides.tech-tokens: []
