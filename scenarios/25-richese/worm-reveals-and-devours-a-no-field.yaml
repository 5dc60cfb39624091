title: A worm sends the forces of a token in its territory to the tanks
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, emperor: 11}
  deal:
    spice: [red-chasm, shai-hulud]
branches:
  in the worm's territory:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: red-chasm}
    - until: {turn: 2, prompt: nexus}
    - expect:
        public: {factions.richese: {tanks: 5, reserves: 15, no-field: none, last-no-field: 5}, board.red-chasm.richese: 0}
  elsewhere:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: old-gap@10}
    - until: {turn: 2, prompt: nexus}
    - expect:
        public: {factions.richese: {tanks: 0, no-field.value: hidden}}
