title: An explosion takes the spice and every force of the two sides, under the storm and beyond it
cites:
  - card.lasgun.explosion-territory: rulebook p22
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [lasgun], fremen: [shield]}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 5}
  - fremen dial: 16
  - emperor dial: 0
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-west@16}
  - until: {prompt: fight}
  - fremen fight: {in: false-wall-west, against: emperor}
  - fremen plan: {leader: jamis, defense: shield}
  - emperor plan: {leader: bashar, weapon: lasgun}
  - expect:
      public: {storm: 17, board.false-wall-west.fremen: 0, board.false-wall-west.emperor: 0}
      fremen: {tanks: 10}
      emperor: {tanks: 2}
