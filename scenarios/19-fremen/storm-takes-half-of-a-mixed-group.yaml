title: The storm takes half of a group of ordinary Fremen and Fedaykin, counted together
cites:
  - fremen.storm-losses: rulebook p16
start:
  game: advanced
  factions: {atreides: 17, fremen: 2}
  deal:
    storm: [1]
steps:
  - until: storm
  - atreides dial: 13
  - fremen dial: 0  # sector 14
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {regular: 1, elite: 3}, to: the-great-flat}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {storm: 15, board.the-great-flat.fremen: {elite: 2}, factions.fremen.tanks: {regular: 1, elite: 1}}
