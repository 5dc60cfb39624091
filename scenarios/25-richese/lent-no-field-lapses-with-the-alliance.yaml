title: A token lent to one ally is not thereby lent to the next
cites:
  - richese.alliance.no-field: choam-richese p6
start:
  game: basic
  factions: {atreides: 8, richese: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - richese permit: {no-field: 5}
  - until: {turn: 3, prompt: nexus}
  - atreides break-alliance
  - richese ally: emperor
  - emperor ally: richese
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {no-field: 5, to: carthag}
    refused: richese.alliance.no-field
  - richese permit: {no-field: 5}
  - emperor ship: {no-field: 5, to: carthag}
  - expect:
      public: {board.carthag.emperor: 5}
