title: Every No-Field token costs the price of one force, on every kind of ground
cites:
  - richese.no-field.ship: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, guild: 11, emperor: 14}
branches:
  the 0 to a stronghold:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: carthag}
    - expect:
        richese: {spice: 4, reserves: 20}
        guild: {spice: 6}
        emperor: {factions.richese.no-field.value: hidden}
  the 3 to the polar sink:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: polar-sink}
    - expect:
        richese: {spice: 3, reserves: 20}
        guild: {spice: 7}
  the 5 to rock:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: pasty-mesa@6}
    - expect:
        richese: {spice: 3, reserves: 20}
        guild: {spice: 7}
  with 1 spice:
    - until: {prompt: bid, faction: richese}
    - richese bid: 4
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: pasty-mesa@6}
      refused: [shipment.cost, shipment.payee]
    - richese ship: {no-field: 5, to: sietch-tabr}
    - expect:
        richese: {spice: 0}
  with none:
    - until: {prompt: bid, faction: richese}
    - richese bid: 5
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: sietch-tabr}
      refused: [shipment.cost, shipment.payee]
