title: Revived forces join the reserves and can be shipped at once
cites:
  - revival.to-reserves: rulebook p9
  - revival.free: rulebook p9
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 10, to: polar-sink}
  - fremen move: {forces: 4, from: polar-sink, to: cielago-north@2}
  - until: {turn: 2, phase: revival, faction: fremen}
  - expect:
      fremen: {reserves: 0, tanks: 4}
  - fremen revive: {forces: 3}
  - expect:
      fremen: {reserves: 3, tanks: 1, spice: 3, board.cielago-north.fremen: 0}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: sietch-tabr}
  - expect:
      fremen: {reserves: 0, board.sietch-tabr.fremen: 13}
