title: Richese may reveal its token in every phase before Battle, and not in Collection
cites:
  - richese.no-field.reveal-voluntary: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: sietch-tabr}
branches:
  collection:
    - until: collection
    - richese reveal-no-field:
      refused: richese.no-field.reveal-voluntary
  storm:
    - until: {turn: 2, phase: storm}
    - richese reveal-no-field
    - until: {prompt: phase-start}
    - expect:
        public: {board.sietch-tabr.richese: 3}
        richese: {spice: 4, reserves: 17}
  spice blow:
    - until: {turn: 2, phase: spice-blow}
    - richese reveal-no-field
    - until: {prompt: phase-start}
    - expect:
        public: {board.sietch-tabr.richese: 3}
        richese: {spice: 4, reserves: 17}
  charity:
    - until: {turn: 2, prompt: charity}
    - richese reveal-no-field
    - until: {prompt: charity}
    - expect:
        public: {board.sietch-tabr.richese: 3}
        richese: {spice: 4, reserves: 17}
  revival:
    - until: {turn: 2, prompt: revival}
    - richese reveal-no-field
    - until: {prompt: revival}
    - expect:
        public: {board.sietch-tabr.richese: 3}
        richese: {spice: 4, reserves: 17}
