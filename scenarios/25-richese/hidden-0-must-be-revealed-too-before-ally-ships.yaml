title: A hidden 0 must be revealed too before the ally ships, and a token shipped this turn as well
cites:
  - richese.alliance.no-field-reveal-first: choam-richese p6
start:
  game: advanced
  factions: {richese: 8, harkonnen: 11, emperor: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: harkonnen
  - harkonnen ally: richese
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: polar-sink}
  - until: {phase: shipment, faction: harkonnen}
  - richese permit: {no-field: 3}
  - harkonnen ship: {no-field: 3, to: carthag}
    refused: richese.alliance.no-field-reveal-first
  - richese reveal-no-field
  - harkonnen ship: {no-field: 3, to: carthag}
  - expect:
      public: {board.carthag.harkonnen: 13}
