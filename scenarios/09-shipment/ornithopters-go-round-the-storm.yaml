title: A longer route round the storm is open to a group that has the range
cites:
  - movement.storm: rulebook p7
  - movement.ornithopters: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: storm
  - atreides dial: 5
  - emperor dial: 0  # the storm stands in sector 6
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: false-wall-east@7}
  - atreides move: {forces: 2, from: false-wall-east@7, to: the-minor-erg@5}  # Polar Sink, False Wall East in sector 5, Minor Erg
  - expect:
      public: {board.the-minor-erg@5.atreides: 2}
