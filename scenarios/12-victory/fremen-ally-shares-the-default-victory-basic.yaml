title: The Fremen's ally shares their victory by default (Basic)
notes: Rests on the option allies-share of the open question default-victory-allies.
cites:
  - victory.default-fremen: rulebook p23
start:
  game: basic
  factions: {atreides: 8, emperor: 11, fremen: 14}
  turns: 2
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {winners: [fremen, emperor], victory: default}
