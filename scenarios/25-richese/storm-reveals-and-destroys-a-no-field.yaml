title: The storm sends the forces of a token on the sand to the tanks, and leaves a sheltered one hidden
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
branches:
  on the sand:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: meridian@2}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {factions.richese: {tanks: 3, reserves: 17, no-field: none, last-no-field: 3}, board.meridian.richese: 0}
  on sand that the storm does not reach:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: old-gap@10}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {factions.richese: {tanks: 0, reserves: 20, no-field.value: hidden}}
  on rock:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: false-wall-south@4}
    - until: {turn: 4, phase: spice-blow}
    - expect:
        public: {factions.richese: {tanks: 0, reserves: 20, no-field.value: hidden}}
