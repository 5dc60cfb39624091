title: A cancel gives the storm Fedaykin too, and leaves a landing in it and the next storm at half
cites:
  - karama.cancel.storm-losses
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    storm: [1, 1]
steps:
  - until: storm
  - fremen dial: 13
  - emperor dial: 0
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {regular: 4, elite: 2}, to: the-great-flat}
  - fremen move: {forces: 2, from: the-great-flat, to: the-greater-flat}
  - until: {turn: 2, phase: storm}
  - emperor karama: {cancel: storm-losses}
  - expect:
      fremen: {board.the-great-flat.fremen: 0, tanks: {regular: 2, elite: 2}}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - expect:
      fremen: {board.the-great-flat.fremen: 1}
  - until: {turn: 3, phase: spice-blow}
  - expect:
      fremen: {board.the-greater-flat.fremen: 1}
