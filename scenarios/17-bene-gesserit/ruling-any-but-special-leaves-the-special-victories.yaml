title: Under any-but-special the prediction still misses the Fremen and Guild special victories
cites:
  - bene-gesserit.prediction.not-special: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, fremen: 11, guild: 14}
  turns: 1
  rulings: {prediction-and-default-victory: any-but-special}
steps:
  - until: prediction
branches:
  the Fremen:
    - bene-gesserit predict: {faction: fremen, turn: 1}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  the Guild:
    - bene-gesserit predict: {faction: guild, turn: 1}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
