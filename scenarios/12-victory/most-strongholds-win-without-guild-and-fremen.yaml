title: Without the Guild and the Fremen the most strongholds win, and tied factions all win
cites:
  - victory.default-most-strongholds: rulebook p23
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  turns: 1
branches:
  a tie at one:
    - until: game-over
    - expect:
        public: {winners: [atreides, harkonnen], victory: default}
  two against one:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [harkonnen], victory: default}
