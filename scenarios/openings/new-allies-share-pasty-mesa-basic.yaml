title: Two factions that the storm kept from fighting in Pasty Mesa ally on turn 2 (Basic)
cites:
  - alliance.form: rulebook p12
  - battle.storm-separated: rulebook p10
start:
  game: basic
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: storm
  - emperor dial: 5
  - harkonnen dial: 0  # 1 + 5 = 6, between the two groups
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@7}
  - until: {turn: 2, prompt: nexus}  # the storm is in sector 8
  - emperor ally: atreides
  - atreides ally: emperor
  - until: charity
  - expect:
      public:
        storm: 8
        order: [emperor, atreides, harkonnen]
        board.pasty-mesa: {emperor: 2, atreides: 3}
        factions.emperor.ally: atreides
