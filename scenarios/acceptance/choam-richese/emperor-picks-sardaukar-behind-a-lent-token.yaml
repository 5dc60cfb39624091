title: The Emperor who ships by a lent No-Field chooses which of the forces are Sardaukar
cites:
  - richese.alliance.no-field: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - until: {turn: 2, phase: shipment, faction: emperor}
  - richese permit: {no-field: 3}
  - emperor ship: {no-field: 3, forces: {elite: 3}, to: carthag}
  - expect:
      public: {board.carthag.emperor: {elite: 3}}
