title: In the suggested game for three, any one faction wins alone with three strongholds
cites:
  - players.three: rulebook p6
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, fremen: 14}
steps:
  - until: forces
  - fremen place: {sietch-tabr: 4, false-wall-south@5: 3, false-wall-west@17: 3}
branches:
  atreides:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides], victory: strongholds}
  harkonnen:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [harkonnen], victory: strongholds}
  fremen:
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 1, from: false-wall-south@5, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen move: {forces: 1, from: false-wall-west@17, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [fremen], victory: strongholds}
