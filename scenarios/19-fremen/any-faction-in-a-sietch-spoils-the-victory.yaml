title: Any other faction in either sietch denies the Fremen their special victory
cites:
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14, guild: 17, bene-gesserit: 2, fremen: 5}
  turns: 1
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
branches:
  Atreides in Sietch Tabr:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [guild]}
  Harkonnen in Habbanya Sietch:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild]}
  Emperor in Habbanya Sietch:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild]}
  Guild in Sietch Tabr:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [guild]}
  Bene Gesserit in Habbanya Sietch:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild]}
  Tuek's Sietch empty:
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  Fremen in Habbanya Sietch:
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 2, from: false-wall-west@17, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  rivals just outside:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-ridge-flat@17}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
