title: Worms on two turns running each devour and each bring a Nexus, the last turn's too
cites:
  - spice-blow.worm-location: rulebook p8
  - spice-blow.worm-devours: rulebook p8
  - spice-blow.nexus: rulebook p8
  - spice-blow.worm-redraw: rulebook p8
start:
  game: basic
  factions: {emperor: 8, atreides: 11, guild: 14}
  turns: 3
  deal:
    spice: [the-great-flat, shai-hulud, old-gap, shai-hulud, hagga-basin]
steps:
  - until: {turn: 2, prompt: nexus}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: old-gap@9}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: the-great-flat}
  - until: {turn: 3, prompt: nexus}
  - expect:
      public:
        prompt.factions: [emperor, atreides, guild]
        board.old-gap.emperor: 0
        board.old-gap.spice: 0
        board.the-great-flat.atreides: 1
        board.hagga-basin.spice: 6
