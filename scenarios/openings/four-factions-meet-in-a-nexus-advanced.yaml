title: A worm on turn 2 brings four unallied factions to a Nexus (Advanced)
cites:
  - spice-blow.double-nexus: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {order: [atreides, harkonnen, guild, emperor], prompt.factions: [atreides, harkonnen, guild, emperor]}
      atreides: {spice: 12, ally: none}
      harkonnen: {spice: 12, ally: none}
      guild: {spice: 6, ally: none}
      emperor: {spice: 10, ally: none}
