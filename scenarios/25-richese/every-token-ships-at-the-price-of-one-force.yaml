title: Each token costs what one force would, wherever it lands, and the Guild is paid
cites:
  - richese.no-field.ship: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, guild: 11, emperor: 14}
branches:
  0 to a stronghold:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: carthag}
    - expect:
        richese: {spice: 4, reserves: 20, no-field.value: 0}
        guild: {spice: 6, factions.richese.no-field.value: hidden}
  0 to the polar sink:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: polar-sink}
    - expect:
        richese: {spice: 3, reserves: 20, no-field.value: 0}
        guild: {spice: 7, factions.richese.no-field.value: hidden}
  3 to rock:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: pasty-mesa@6}
    - expect:
        richese: {spice: 3, reserves: 20, no-field.value: 3}
        guild: {spice: 7, factions.richese.no-field.value: hidden}
  3 to the guild's stronghold:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: tueks-sietch}
    - expect:
        richese: {spice: 4, reserves: 20, no-field.value: 3}
        guild: {spice: 6, factions.richese.no-field.value: hidden}
  5 to a stronghold:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: arrakeen}
    - expect:
        richese: {spice: 4, reserves: 20, no-field.value: 5}
        guild: {spice: 6, factions.richese.no-field.value: hidden}
  5 to sand:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: funeral-plain}
    - expect:
        richese: {spice: 3, reserves: 20, no-field.value: 5}
        guild: {spice: 7, factions.richese.no-field.value: hidden}
  not into the storm:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: meridian@1}
      refused: shipment.not-into-storm
