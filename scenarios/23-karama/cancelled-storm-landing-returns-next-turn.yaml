title: Fremen whose landing in the storm was cancelled may land in it next turn
cites:
  - karama.cancel.storm-losses
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    storm: [1]
steps:
  - until: storm
  - fremen dial: 14
  - emperor dial: 0
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - emperor karama: {cancel: storm-losses}
  - fremen ship: {forces: 2, to: the-greater-flat}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-greater-flat}
  # One of two in the storm's path, and two of the four who land.
  - expect:
      fremen: {board.the-greater-flat.fremen: 3, tanks: 3}
