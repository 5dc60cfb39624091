title: The Fremen special victory does not need the Guild, and yields to a win by strongholds
cites:
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, fremen: 11, atreides: 14}
  turns: 1
branches:
  nobody has won:
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  a rival holds three:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
    - until: game-over
    - expect:
        public: {winners: [harkonnen], victory: strongholds}
