title: Advanced Fremen cannot ship by No-Field near or far, though their ally Richese can
cites:
  - richese.alliance.no-field-not-fremen: faq-2020 p5
start:
  game: advanced
  factions: {fremen: 8, richese: 11, emperor: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: richese
  - richese ally: fremen
  - until: {phase: shipment, faction: fremen}
  - richese permit: {no-field: 3}
  - fremen ship: {no-field: 3, to: carthag}
    refused: richese.alliance.no-field-not-fremen
  - fremen ship: {no-field: 3, to: the-great-flat}
    refused: richese.alliance.no-field-not-fremen
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: carthag}
  - expect:
      richese: {no-field.value: 3}
