title: A token may join one rival in a stronghold, but is shipped neither to two of them nor into the storm
cites:
  - richese.no-field.ship: revised-2.3 p34
  - shipment.stronghold-limit: rulebook p9
  - shipment.not-into-storm: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14, harkonnen: 17}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: richese}
branches:
  the 0:
    - richese ship: {no-field: 0, to: arrakeen}
      refused: shipment.stronghold-limit
    - richese ship: {no-field: 0, to: meridian@1}
      refused: shipment.not-into-storm
    - richese ship: {no-field: 0, to: carthag}
    - expect:
        richese: {spice: 4, reserves: 20, no-field: {at: carthag, value: 0}}
  the 3:
    - richese ship: {no-field: 3, to: arrakeen}
      refused: shipment.stronghold-limit
    - richese ship: {no-field: 3, to: meridian@1}
      refused: shipment.not-into-storm
    - richese ship: {no-field: 3, to: carthag}
    - expect:
        richese: {spice: 4, reserves: 20, no-field: {at: carthag, value: 3}}
  the 5:
    - richese ship: {no-field: 5, to: arrakeen}
      refused: shipment.stronghold-limit
    - richese ship: {no-field: 5, to: meridian@1}
      refused: shipment.not-into-storm
    - richese ship: {no-field: 5, to: carthag}
    - expect:
        richese: {spice: 4, reserves: 20, no-field: {at: carthag, value: 5}}
