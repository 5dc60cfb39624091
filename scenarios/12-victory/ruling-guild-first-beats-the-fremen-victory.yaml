title: Under guild-first the Guild's special victory beats the Fremen's, and strongholds still beat both
cites:
  - guild.special-victory: rulebook p19
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, fremen: 14}
  turns: 1
  rulings: {special-victory-order: guild-first}
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  the Fremen and the Guild both qualify:
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  the Atreides hold three:
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {winners: [atreides], victory: strongholds}
