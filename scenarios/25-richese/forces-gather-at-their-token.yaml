title: Forces may gather in the sector of a No-Field token that moves with them
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: imperial-basin@10}
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: imperial-basin@11}
  - richese move: {forces: 1, no-field: true, from: imperial-basin, to: imperial-basin@11}
  - expect:
      public: {board.imperial-basin@11.richese: 1}
