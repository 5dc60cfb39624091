title: A token alone in a stronghold leaves room for one rival, who must fight it
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
    refused: shipment.stronghold-limit
  - until: {prompt: fight}
  - expect:
      public: {prompt.factions: [richese]}
