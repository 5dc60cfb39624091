title: A second token is refused while the first lies anywhere, the 0 or the Polar Sink included, but forces may still be shipped
cites:
  - richese.no-field.one-on-planet: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
branches:
  the 0 in polar-sink:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: polar-sink}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: polar-sink}
      refused: richese.no-field.one-on-planet
    - richese ship: {no-field: 3, to: carthag}
      refused: richese.no-field.one-on-planet
    - richese ship: {forces: 1, to: polar-sink}
    - expect:
        richese: {no-field.value: 0, board.polar-sink.richese: 1}
  the 5 in sietch-tabr:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: sietch-tabr}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: sietch-tabr}
      refused: richese.no-field.one-on-planet
    - richese ship: {no-field: 3, to: carthag}
      refused: richese.no-field.one-on-planet
    - richese ship: {forces: 1, to: sietch-tabr}
    - expect:
        richese: {no-field.value: 5, board.sietch-tabr.richese: 1}
