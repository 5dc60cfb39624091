title: An alliance holds once each has named the other, though one of them named a third faction in between
cites:
  - alliance.form: rulebook p12
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - atreides ally: guild
  - harkonnen ally: atreides
  - expect:
      public: {factions.atreides.allies: [harkonnen]}
