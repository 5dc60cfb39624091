title: Trip to Gamont leaves four of a 5, and leaves a token hidden when aimed at forces elsewhere
cites:
  - richese.no-field.trip-to-gamont
start:
  game: [basic, advanced]
  factions: {richese: 8, choam: 11}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: sietch-tabr}
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: pasty-mesa@7}
  - until: mentat
branches:
  at the token:
    - choam trip-to-gamont: {faction: richese, from: pasty-mesa@7}
    - until: {turn: 3, phase: storm}
    - expect:
        public: {board.pasty-mesa@7.richese: 4, board.sietch-tabr.richese: 2}
        richese: {reserves: 14, tanks: 0, last-no-field: 5}
  at the forces:
    - choam trip-to-gamont: {faction: richese, from: sietch-tabr}
    - until: {turn: 3, phase: storm}
    - expect:
        public: {board.sietch-tabr.richese: 1}
        richese: {reserves: 19, no-field.value: 5}
