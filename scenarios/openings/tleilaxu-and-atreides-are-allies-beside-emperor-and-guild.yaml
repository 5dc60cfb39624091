title: The Tleilaxu and the Atreides ally on turn 2, and the Emperor is first to ship
notes: The Advanced game sets the first worm aside on turn 1, and meets the second. Hands, traitors and Face Dancers are left open.
cites:
  - alliance.form: rulebook p12
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14, tleilaxu: 17}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: tleilaxu
  - tleilaxu ally: atreides
  - until: {phase: shipment, faction: emperor}
  - expect:
      public: {factions.tleilaxu.ally: atreides}
