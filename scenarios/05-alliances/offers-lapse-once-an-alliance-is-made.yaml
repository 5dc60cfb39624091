title: An offer made before an alliance that has since been broken does not bind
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
  - guild ally: atreides
  - guild break-alliance
  - harkonnen ally: atreides
  - expect:
      public: {factions.atreides.ally: none}
