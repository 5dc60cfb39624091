title: The Fremen win by default with no force on the map, but not over three strongholds or before the last turn
cites:
  - victory.default-fremen: rulebook p23
  - victory.last-turn-order: rulebook p16
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, emperor: 14}
  turns: 2
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - atreides fight: {in: sietch-tabr, against: fremen}
  - atreides plan: {leader: thufir-hawat}
  - fremen plan: {leader: jamis}
  - until: {turn: 2, phase: storm}
  - expect:
      public: {winners: []}
      fremen: {tanks: 10}
branches:
  two strongholds against none:
    - until: game-over
    - expect:
        public: {turn: 2, winners: [fremen], victory: default}
  three:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [atreides], victory: strongholds}
