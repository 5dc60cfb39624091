title: A token collects as one force beside others, and 3 with a city
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, emperor: 11}
  deal:
    spice: [red-chasm, old-gap]
branches:
  beside a force:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: pasty-mesa@7}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: red-chasm}
    - richese move: {forces: 1, from: pasty-mesa, to: red-chasm}
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 4}
        richese: {spice: 5}
  with a city:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: carthag}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: red-chasm}
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 5}
        richese: {spice: 5}
  it holds the city:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: carthag}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 2, to: red-chasm}
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 2}
        richese: {spice: 6}
  in the wrong sector:
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: old-gap@9}
    - until: mentat
    - expect:
        public: {board.old-gap.spice: 6}
