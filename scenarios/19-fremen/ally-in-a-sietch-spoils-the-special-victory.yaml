title: The Fremen's own ally denies the special victory from either sietch, and from Tuek's Sietch if it is the Emperor
cites:
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, guild: 14}
  turns: 2
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: emperor}
branches:
  Sietch Tabr:
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  Habbanya Sietch:
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  Tuek's Sietch:
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  a city:
    - emperor ship: {forces: 1, to: arrakeen}
    - until: game-over
    - expect:
        public: {winners: [fremen, emperor], victory: fremen}
