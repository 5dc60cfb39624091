title: The Fremen win the last turn unless a rival holds their sietches or a great house holds Tuek's Sietch
cites:
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {guild: 2, atreides: 5, harkonnen: 8, emperor: 11, bene-gesserit: 14, fremen: 17}
  turns: 1
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - until: {phase: shipment, faction: guild}
branches:
  the Guild in Tuek's Sietch and both others empty:
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  the Fremen in Sietch Tabr:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  the Guild in Habbanya Sietch:
    - guild ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  the Bene Gesserit in Sietch Tabr:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  the Atreides in Tuek's Sietch:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  the Harkonnen in Tuek's Sietch:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  the Emperor in Tuek's Sietch:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  the Bene Gesserit in Tuek's Sietch:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
