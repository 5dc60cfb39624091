title: A lent token obeys the storm and the stronghold limit, and serves no other faction
cites:
  - richese.alliance.no-field: choam-richese p6
start:
  game: basic
  factions: {guild: 8, emperor: 11, atreides: 14, richese: 17}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - richese permit: {no-field: 5}
  - until: {phase: shipment, faction: guild}
  - guild ship: {no-field: 5, to: carthag}
    refused: [richese.alliance.no-field, richese.no-field.ship]
  - guild ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {no-field: 5, to: arrakeen}
    refused: shipment.stronghold-limit
  - emperor ship: {no-field: 5, to: cielago-north@3}
    refused: shipment.not-into-storm
  - emperor ship: {no-field: 5, to: carthag}
  - expect:
      emperor: {spice: 9, reserves: 15}
