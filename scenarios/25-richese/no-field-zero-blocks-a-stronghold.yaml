title: A hidden token fills one of a stronghold's two places
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, atreides: 14}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: arrakeen}
  - richese done
  - emperor ship: {forces: 1, to: arrakeen}
    refused: shipment.stronghold-limit
  - until: {phase: battle, prompt: fight}
  - expect:
      public: {prompt.name: fight, prompt.factions: [richese]}
