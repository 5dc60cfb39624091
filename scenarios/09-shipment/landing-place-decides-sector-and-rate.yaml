title: The landing place decides whether a sector is chosen and whether the stronghold rate is paid
cites:
  - shipment.sector: rulebook p9
  - shipment.cost: rulebook p9
  - board.strongholds
  - storm.polar-sink
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  a stronghold:
    - emperor ship: {forces: 2, to: habbanya-sietch}
      applies: [board.strongholds]
      without: [shipment.sector, storm.polar-sink]
    - expect:
        emperor: {spice: 8, board.habbanya-sietch.emperor: 2}
  rock of four sectors:
    - emperor ship: {forces: 2, to: pasty-mesa@6}
      applies: [shipment.sector]
      without: [board.strongholds, storm.polar-sink]
    - expect:
        emperor: {spice: 6, board.pasty-mesa@6.emperor: 2}
  the Polar Sink, which has no sector:
    - emperor ship: {forces: 2, to: polar-sink}
      applies: [storm.polar-sink]
      without: [shipment.sector, board.strongholds]
    - expect:
        emperor: {spice: 6, board.polar-sink.emperor: 2}
