title: A token beside the Shield Wall lets Richese play Family Atomics
cites:
  - card.family-atomics.condition: rulebook p22
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
  deal:
    hands: {richese: [family-atomics]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: pasty-mesa@8}
  - until: {turn: 2, prompt: storm-cards}
  - richese family-atomics
  - expect:
      public: {shield-wall: destroyed}
      richese: {no-field.value: 0}
