title: Allying with the Fremen in a Nexus does not bring back what its worm devoured (Advanced)
cites:
  - spice-blow.devour-before-nexus: rulebook p8
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
  deal:
    spice: [old-gap, hagga-basin, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: old-gap@9}
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {board.old-gap.emperor: 0, factions.emperor.tanks: 3}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: charity
  - expect:
      public: {board.old-gap.emperor: 0, factions.emperor: {tanks: 3, ally: fremen}}
