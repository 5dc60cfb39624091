title: The Fremen revive three forces for nothing and cannot buy a fourth (Basic)
cites:
  - fremen.revival: rulebook p16
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {false-wall-south@4: 10}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 8, from: false-wall-south@4, to: cielago-north@2}  # in the next storm's way
  - until: {turn: 2, phase: revival, faction: fremen}
  - expect:
      fremen: {tanks: 8}
  - fremen revive: {forces: 4}
    refused: [fremen.revival, revival.force-limit]
  - fremen revive: {forces: 3}
  - fremen revive: {forces: 1}
    refused: [fremen.revival, revival.force-limit]
  - expect:
      fremen: {tanks: 5, spice: 3}
