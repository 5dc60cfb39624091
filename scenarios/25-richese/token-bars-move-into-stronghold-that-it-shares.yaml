title: A token bars a move into a stronghold that it shares
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
  - movement.stronghold-limit: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, atreides: 14}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: old-gap@10}
  - emperor move: {forces: 1, from: old-gap, to: arrakeen}
    refused: movement.stronghold-limit
