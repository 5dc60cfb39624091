title: Any three of the five strongholds win
cites:
  - victory.solo: rulebook p11
  - board.strongholds
start:
  game: [basic, advanced]
  factions: {emperor: 8, bene-gesserit: 11, fremen: 14}
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
branches:
  Tuek's Sietch, Arrakeen, Carthag:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
  Tuek's Sietch, Arrakeen, Sietch Tabr:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
  Tuek's Sietch, Arrakeen, Habbanya Sietch:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
  Tuek's Sietch, Carthag, Sietch Tabr:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
  Tuek's Sietch, Carthag, Habbanya Sietch:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
  Tuek's Sietch, Sietch Tabr, Habbanya Sietch:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
  Arrakeen, Carthag, Sietch Tabr:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
  Arrakeen, Carthag, Habbanya Sietch:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
  Arrakeen, Sietch Tabr, Habbanya Sietch:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
  Carthag, Sietch Tabr, Habbanya Sietch:
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [emperor], victory: strongholds}
