title: A prediction that names the winner but not the turn leaves the win with that faction
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
steps:
  - bene-gesserit predict: {faction: atreides, turn: 2}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: game-over
    applies: [bene-gesserit.prediction.win]
  - expect:
      public: {turn: 1, winners: [atreides], victory: strongholds}
