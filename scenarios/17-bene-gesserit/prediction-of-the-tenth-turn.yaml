title: The prediction takes a win on the tenth turn of a game of two
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: basic
  factions: {bene-gesserit: 8, atreides: 11}
steps:
  - bene-gesserit predict: {faction: atreides, turn: 10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {turn: 10, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {turn: 10, winners: [bene-gesserit], victory: prediction}
