title: A single force occupies a stronghold, and the first Mentat Pause with a winner ends the game
cites:
  - board.occupy: rulebook p11
  - game.length
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
branches:
  three strongholds:
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 1, winners: [atreides], victory: strongholds}
  the last force has left Arrakeen:
    - atreides move: {forces: 10, from: arrakeen, to: carthag}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {winners: []}
