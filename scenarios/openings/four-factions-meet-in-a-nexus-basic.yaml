title: A worm on turn 2 brings four unallied factions to a Nexus (Basic)
cites:
  - spice-blow.nexus: rulebook p8
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {order: [atreides, harkonnen, guild, emperor], prompt.factions: [atreides, harkonnen, guild, emperor]}
      atreides: {spice: 10, ally: none}
      harkonnen: {spice: 10, ally: none}
      guild: {spice: 5, ally: none}
      emperor: {spice: 10, ally: none}
