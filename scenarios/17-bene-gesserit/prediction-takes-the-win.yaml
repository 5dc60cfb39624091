title: The Bene Gesserit win in place of the faction they named, only on the turn they named
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
steps:
  - until: prediction
branches:
  both right:
    - bene-gesserit predict: {faction: atreides, turn: 1}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 1, winners: [bene-gesserit], victory: prediction}
  the wrong turn:
    - bene-gesserit predict: {faction: atreides, turn: 2}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 1, winners: [atreides], victory: strongholds}
  the wrong faction:
    - bene-gesserit predict: {faction: emperor, turn: 1}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 1, winners: [atreides], victory: strongholds}
