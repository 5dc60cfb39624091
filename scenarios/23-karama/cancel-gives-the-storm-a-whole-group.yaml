title: A Karama lets the storm kill all of one Fremen group, while another still loses half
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
  - fremen dial: 13
  - emperor dial: 0  # the storm stands in sector 14
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: the-great-flat}
branches:
  one group:
    - until: {turn: 2, phase: storm}
    - emperor karama: {cancel: storm-losses}
    - expect:
        public: {board.the-great-flat.fremen: 0, factions.fremen.tanks: 6}
  two groups:
    - fremen move: {forces: 3, from: the-great-flat, to: funeral-plain}
    - until: {turn: 2, phase: storm}
    - emperor karama: {cancel: storm-losses}
    - expect:
        public: {factions.fremen.tanks: 5}  # 3 + half of 3
