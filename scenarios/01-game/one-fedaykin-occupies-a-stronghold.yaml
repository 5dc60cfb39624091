title: A lone Fedaykin occupies a stronghold, for the limit of two factions, income and victory
cites:
  - board.occupy: rulebook p11
  - victory.solo: rulebook p11
  - shipment.stronghold-limit: rulebook p9
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: {fremen: 8, atreides: 11, emperor: 14}
steps:
  - until: forces
  - fremen place:
      sietch-tabr: {elite: 1}
      false-wall-south@5: {elite: 1}
      false-wall-west@17: {regular: 7, elite: 1}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: {elite: 1}, from: false-wall-south@5, to: tueks-sietch}
branches:
  the limit:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
      refused: shipment.stronghold-limit
  income and victory:
    - until: {turn: 2, phase: shipment, faction: fremen}
    - expect:
        fremen: {spice: 4}  # 3 + 1
    - fremen move: {forces: {elite: 1}, from: false-wall-west@17, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [fremen], victory: strongholds}
