title: A worm of either pile takes a token in any sector of its territory, with the forces beside it
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: advanced
  factions: {richese: 8, emperor: 11}
  deal:
    spice: [old-gap, south-mesa, red-chasm, shai-hulud, broken-land, shai-hulud]
branches:
  the second pile:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: south-mesa@6}
    - until: {turn: 2, prompt: nexus}
    - expect:
        richese: {tanks: 3, reserves: 17, no-field: none}
  the first pile:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: pasty-mesa@7}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: red-chasm}
    - richese move: {forces: 1, from: pasty-mesa, to: red-chasm}
    - until: {turn: 3, prompt: nexus}
    - expect:
        richese: {tanks: 6, reserves: 14, no-field: none}
