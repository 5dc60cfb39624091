title: A token alone in Arrakeen or Carthag gives Richese ornithopters and the higher rate of collection
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, emperor: 11}
  deal:
    spice: [red-chasm, hagga-basin]
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: polar-sink}  # 3 spice left
branches:
  0 in arrakeen:
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: arrakeen}
    - richese move: {forces: 1, from: polar-sink, to: red-chasm}
      refused: movement.ornithopters
    - richese move: {forces: 1, from: polar-sink, to: hagga-basin@13}
    - until: mentat
    - expect:
        richese: {spice: 5}  # 3 - 1 + 3
  5 in carthag:
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: carthag}
    - richese move: {forces: 1, from: polar-sink, to: red-chasm}
      refused: movement.ornithopters
    - richese move: {forces: 1, from: polar-sink, to: hagga-basin@13}
    - until: mentat
    - expect:
        richese: {spice: 5}  # 3 - 1 + 3
  the token itself flies:
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
    - richese move: {no-field: true, from: carthag, to: polar-sink}
    - expect:
        richese: {no-field.at: polar-sink}
