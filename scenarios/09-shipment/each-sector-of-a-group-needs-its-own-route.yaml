title: A group is refused when one of its sectors has no route, though the other has
cites:
  - movement.gather-sectors
  - movement.storm: rulebook p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 4, false-wall-west@18: 6}
  - until: storm
  - fremen dial: 16
  - emperor dial: 0  # the storm stands in sector 17
  - until: {phase: shipment, faction: fremen}
branches:
  both sectors together:
    - fremen move: {from: {false-wall-west@16: 3, false-wall-west@18: 5}, to: the-greater-flat}
      refused: movement.gather-sectors
  the far sector alone gathers nothing, and is stopped by the storm:
    - fremen move: {forces: 5, from: false-wall-west@18, to: the-greater-flat}
      refused: movement.storm
      without: [movement.gather-sectors]
