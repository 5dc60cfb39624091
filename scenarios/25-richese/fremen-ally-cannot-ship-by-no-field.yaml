title: Fremen reserves are not off-planet, so no token can bring them
cites:
  - richese.alliance.no-field-not-fremen: faq-2020 p5
start:
  game: basic
  factions: {fremen: 8, richese: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: richese
  - richese ally: fremen
  - until: {turn: 2, phase: shipment, faction: fremen}
  - richese permit: {no-field: 5}
  - fremen ship: {no-field: 5, to: sietch-tabr}
    refused: richese.alliance.no-field-not-fremen
