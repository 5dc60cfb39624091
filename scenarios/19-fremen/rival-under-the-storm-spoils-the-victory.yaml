title: A rival under the storm still denies the Fremen their special victory
cites:
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14}
  turns: 2
  deal:
    storm: [2]
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
branches:
  in Sietch Tabr:
    - until: storm
    - emperor dial: 11
    - guild dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 2, phase: game-over}
    - expect:
        public: {storm: 14, winners: [guild]}
  in Tuek's Sietch:
    - until: storm
    - emperor dial: 2
    - guild dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: {turn: 2, phase: game-over}
    - expect:
        public: {storm: 5, winners: [guild]}
  the Guild there does not:
    - until: storm
    - emperor dial: 2
    - guild dial: 0
    - until: {turn: 2, phase: game-over}
    - expect:
        public: {storm: 5, winners: [fremen]}
