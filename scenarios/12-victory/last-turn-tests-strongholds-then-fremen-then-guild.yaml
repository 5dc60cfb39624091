title: On the last turn strongholds come before the Fremen's victory, and theirs before the Guild's
cites:
  - victory.last-turn-order: rulebook p16
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, fremen: 14}
  turns: 1
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  the Fremen and the Guild both qualify:
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  only the Guild qualifies:
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  the Atreides hold three:
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {winners: [atreides], victory: strongholds}
