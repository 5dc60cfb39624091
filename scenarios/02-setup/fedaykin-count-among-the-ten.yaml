title: Each Fedaykin placed is one of the ten tokens, and the rest stay in reserve
cites:
  - setup.forces: rulebook p6
  - setup.stage.forces.fremen
start:
  game: advanced
  factions: {fremen: 8, atreides: 11}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 10, elite: 1}}
    refused: setup.stage.forces.fremen
  - fremen place: {sietch-tabr: {regular: 4, elite: 3}}  # worth ten, but seven tokens
    refused: setup.stage.forces.fremen
  - fremen place: {sietch-tabr: {regular: 6, elite: 4}}
    refused: setup.stage.forces.fremen
branches:
  one:
    - fremen place: {sietch-tabr: 9, false-wall-south@5: {elite: 1}}
    - expect:
        public: {board.false-wall-south.fremen: {elite: 1}, factions.fremen.reserves: {regular: 8, elite: 2}}
  two:
    - fremen place: {sietch-tabr: {regular: 8, elite: 2}}
    - expect:
        public: {factions.fremen.reserves: {regular: 9, elite: 1}}
  three:
    - fremen place: {sietch-tabr: {regular: 7, elite: 3}}
    - expect:
        public: {board.sietch-tabr.fremen: {regular: 7, elite: 3}, factions.fremen.reserves: 10}
