title: A token obeys the stronghold limit
cites:
  - shipment.stronghold-limit: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: arrakeen}
    refused: shipment.stronghold-limit
