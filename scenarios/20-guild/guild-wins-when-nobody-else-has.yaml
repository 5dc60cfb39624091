title: The Guild wins a last turn without a winner, even with no stronghold, but no earlier turn
cites:
  - guild.special-victory: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11, emperor: 14}
  turns: 2
steps:
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - expect:
      public: {winners: []}
branches:
  two strongholds are not enough:
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  three on the last turn come first:
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [atreides], victory: strongholds}
