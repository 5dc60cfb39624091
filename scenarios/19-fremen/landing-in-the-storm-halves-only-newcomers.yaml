title: Only the newcomers are halved by a landing in the storm
cites:
  - fremen.ship-into-storm: faq-2020 p5
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    storm: [1]
steps:
  - until: storm
  - fremen dial: 13
  - emperor dial: 0
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - expect:
      public: {storm: 15, board.the-great-flat.fremen: 2}
branches:
  beside survivors:
    - fremen ship: {forces: 3, to: the-great-flat}
    - expect:
        fremen: {board.the-great-flat.fremen: 3, tanks: 4}
  a single force:
    - fremen ship: {forces: 1, to: funeral-plain}
    - expect:
        fremen: {board.funeral-plain.fremen: 0, tanks: 3}
  Fedaykin count as tokens:
    - fremen ship: {forces: {elite: 3}, to: funeral-plain}
    - expect:
        fremen: {board.funeral-plain.fremen: {elite: 1}, tanks: {regular: 2, elite: 2}}
  survivors cannot leave:
    - fremen move: {forces: 2, from: the-great-flat, to: the-greater-flat}
      refused: [fremen.ship-into-storm, movement.storm, storm.obstruction]
