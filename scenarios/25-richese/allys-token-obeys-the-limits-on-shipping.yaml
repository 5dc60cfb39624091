title: An ally's token lands no forces in a full stronghold, and the ally may move them afterwards
cites:
  - richese.alliance.no-field: choam-richese p6
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, richese: 14, atreides: 17}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - richese permit: {no-field: 3}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {no-field: 3, to: arrakeen}
    refused: shipment.stronghold-limit
  - emperor ship: {no-field: 3, to: carthag}
  - emperor move: {forces: 3, from: carthag, to: polar-sink}
  - expect:
      public: {board.polar-sink.emperor: 3}
