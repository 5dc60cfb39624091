title: Under fixed-alliance a starting advisor may stand with its partner, and a true prediction takes the other pair's victory
cites:
  - players.two-double-factions: rulebook p6
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: advanced
  factions: {harkonnen: 8, bene-gesserit: 11, atreides: 14, guild: 17}
  modules: [double-factions]
  rulings: {two-player-double-factions: fixed-alliance}
steps:
  - bene-gesserit predict: {faction: atreides, turn: 1}
  - until: forces
  - bene-gesserit place: {tueks-sietch: 1}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {turn: 1, winners: [bene-gesserit], board.tueks-sietch: {guild: 5, bene-gesserit: {advisors: 1}}}
