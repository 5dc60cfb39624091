title: A revealed token adds to forces already there, in an enemy's stronghold too
cites:
  - richese.no-field.materialize: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
branches:
  beside its own forces:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 2, to: sietch-tabr}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: sietch-tabr}
    - richese reveal-no-field
    - expect:
        public: {board.sietch-tabr.richese: 7}
        richese: {reserves: 13}
  another sector of the territory:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: pasty-mesa@5}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: pasty-mesa@8}
    - richese reveal-no-field
    - expect:
        public: {board.pasty-mesa@5.richese: 1, board.pasty-mesa@8.richese: 3}
  in arrakeen:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: arrakeen}
    - richese reveal-no-field
    - expect:
        public: {board.arrakeen: {richese: 5, atreides: 10}}
        richese: {reserves: 15}
