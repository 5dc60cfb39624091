title: A No-Field token in Tuek's Sietch denies the Fremen, and Richese beside it does not
cites:
  - richese.fremen-victory: choam-richese p6
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, fremen: 11}
  turns: 1
branches:
  a hidden 0:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {victory: default}
  a force and no guild:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {victory: default}
  it has left again:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: tueks-sietch}
    - richese move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
    - until: game-over
    - expect:
        public: {victory: fremen}
  it holds carthag:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: carthag}
    - until: game-over
    - expect:
        public: {victory: fremen}
