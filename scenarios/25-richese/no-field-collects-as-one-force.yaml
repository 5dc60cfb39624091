title: A hidden token collects 2 spice whatever its number
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
  deal:
    spice: [red-chasm]
branches:
  the zero:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: red-chasm}
    - until: mentat
    - expect:
        richese: {spice: 5}  # 5 - 2 + 2
        public: {board.red-chasm.spice: 6}
  the five:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: red-chasm}
    - until: mentat
    - expect:
        richese: {spice: 5}
        public: {board.red-chasm.spice: 6}
