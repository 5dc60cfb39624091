title: Revealing needs no spice, works under the storm, and uses neither shipment nor move
cites:
  - richese.no-field.reveal-voluntary: revised-2.3 p34
  - richese.no-field.materialize: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, emperor: 11, atreides: 14}
branches:
  with no spice after a move:
    - until: {prompt: bid, faction: richese}
    - richese bid: 3  # the fare takes the other 2
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: polar-sink}
    - richese move: {no-field: true, from: polar-sink, to: arsunt@12}
    - richese reveal-no-field
    - expect:
        public: {board.arsunt@12.richese: 3}
        richese: {spice: 0}
  under the storm:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: tueks-sietch}
    - until: {turn: 3, prompt: charity}
    - richese reveal-no-field
    - until: {prompt: charity}
    - expect:
        public: {storm: 5, board.tueks-sietch.richese: 3}
  before shipping and moving:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: sietch-tabr}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese reveal-no-field
    - richese ship: {forces: 1, to: sietch-tabr}
    - richese move: {forces: 4, from: sietch-tabr, to: plastic-basin@14}
    - expect:
        public: {board.plastic-basin.richese: 4}
