title: The storm takes half of the Fremen in a city that Family Atomics exposed, but the blast takes all
cites:
  - fremen.storm-losses: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {fremen: [family-atomics]}
    storm: [1, 6]
steps:
  - until: storm
  - fremen dial: 3
  - emperor dial: 0
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 7, to: polar-sink}
  - fremen move: {forces: 4, from: polar-sink, to: shield-wall@8}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen move: {forces: 3, from: polar-sink, to: arrakeen}
  - until: {turn: 3, phase: storm}
  - fremen family-atomics
  - until: spice-blow
  # 4 on the Wall, and 2 of the 3 in Arrakeen.
  - expect:
      public: {storm: 11, board.shield-wall.fremen: 0, board.arrakeen.fremen: 1, factions.fremen.tanks: 6}
