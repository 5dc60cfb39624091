title: The prediction wins for Bene Gesserit who have no forces on the map and no spice
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11, emperor: 14}
steps:
  - bene-gesserit predict: {faction: harkonnen, turn: 1}
  - until: {prompt: bid, faction: bene-gesserit}
  - bene-gesserit bid: 5
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: imperial-basin@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: imperial-basin, against: emperor}
  - bene-gesserit plan: {leader: alia}
  - emperor plan: {leader: hasimir-fenring}
  - until: game-over
  - expect:
      public: {winners: [bene-gesserit], victory: prediction}
      bene-gesserit: {tanks: 1, reserves: 19, spice: 0}
