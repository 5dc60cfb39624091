title: Everyone sees in which territory a No-Field token lies, and only Richese its number
cites:
  - richese.no-field.ship: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: [richese, atreides]
steps:
  - until: {phase: shipment, faction: richese}
branches:
  a territory of one sector:
    - richese ship: {no-field: 3, to: carthag}
    - expect:
        richese: {no-field: {at: carthag, value: 3}}
        atreides: {factions.richese.no-field: {at: carthag, value: hidden}}
  a territory of several sectors:
    - richese ship: {no-field: 3, to: imperial-basin@10}
    - expect:
        richese: {no-field.at: imperial-basin@10}
        atreides: {factions.richese.no-field.at: imperial-basin}
