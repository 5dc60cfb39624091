title: The storm reveals a token that it passes over, the 0 too, and spares one in another sector
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
  deal:
    hands: {emperor: [weather-control]}
branches:
  passed over:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: harg-pass@4}
    - until: {turn: 2, prompt: storm-cards}
    - emperor weather-control: 8
    - expect:
        richese: {tanks: 5, reserves: 15, no-field: none}
  the 0:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: harg-pass@4}
    - until: {turn: 2, prompt: storm-cards}
    - emperor weather-control: 3
    - expect:
        richese: {tanks: 0, reserves: 20, no-field: none, last-no-field: 0}
  the next sector:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: harg-pass@5}
    - until: {turn: 2, prompt: storm-cards}
    - emperor weather-control: 3
    - expect:
        richese: {tanks: 0, no-field.value: 5}
  the imperial basin:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: imperial-basin@9}
    - until: {turn: 2, prompt: storm-cards}
    - emperor weather-control: 10
    - expect:
        richese: {tanks: 0, no-field.value: 5}
  a stronghold:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: tueks-sietch}
    - until: {turn: 2, prompt: storm-cards}
    - emperor weather-control: 4
    - expect:
        richese: {tanks: 0, no-field.value: 5}
