title: With six factions the one unowned token goes to the first in storm order that has none
cites:
  - tech-tokens.unowned
  - tech-tokens.first-owners
start:
  game: [basic, advanced]
  factions: {ixians: 8, tleilaxu: 11, atreides: 14, emperor: 17, guild: 2, choam: 5}
  modules: [tech-tokens]
steps:
  - until: spice-blow
  - expect:
      guild: {tech-tokens: [spice-production]}  # the storm is in sector 1
      choam: {tech-tokens: []}
      ixians: {tech-tokens: [heighliners]}
      tleilaxu: {tech-tokens: [axlotl-tanks]}
      atreides: {tech-tokens: []}
      emperor: {tech-tokens: []}
