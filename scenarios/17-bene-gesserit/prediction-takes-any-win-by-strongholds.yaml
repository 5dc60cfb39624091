title: The prediction takes a win by strongholds from the Fremen or the Guild, even on the last turn
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: [basic, advanced]
  factions: {guild: 8, fremen: 11, bene-gesserit: 14}
  turns: 2
branches:
  the Guild:
    - bene-gesserit predict: {faction: guild, turn: 2}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: arrakeen}
    - guild move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: carthag}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: prediction}
  the Fremen:
    - bene-gesserit predict: {faction: fremen, turn: 2}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 4, to: polar-sink}
    - fremen move: {forces: 2, from: polar-sink, to: arrakeen}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen move: {forces: 1, from: polar-sink, to: carthag}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: prediction}
  a turn too early:
    - bene-gesserit predict: {faction: guild, turn: 1}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: arrakeen}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: carthag}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: strongholds}
