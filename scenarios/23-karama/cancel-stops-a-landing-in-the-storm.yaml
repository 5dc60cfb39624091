title: A cancelled landing in the storm loses nobody and may be replaced by one outside it
cites:
  - karama.cancel.storm-losses
  - karama.cancel.revise-action: revised-2.3 p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: storm
  - fremen dial: 14
  - emperor dial: 0  # the storm stands in sector 15
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - emperor karama: {cancel: storm-losses}
  - expect:
      public: {board.the-great-flat.fremen: 0, factions.fremen.tanks: 0}
  - fremen ship: {forces: 4, to: funeral-plain}
    refused: [karama.cancel.storm-losses, shipment.not-into-storm]
  - fremen ship: {forces: 4, to: the-greater-flat}
  - expect:
      public: {board.the-greater-flat.fremen: 4}
