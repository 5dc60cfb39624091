title: A hidden token draws a city's income
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: advanced
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: carthag}
  - until: mentat
  - expect:
      richese: {spice: 6}  # 5 - 1 + 2
