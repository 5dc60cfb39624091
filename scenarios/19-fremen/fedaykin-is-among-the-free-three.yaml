title: Fremen revive a Fedaykin among their three free forces
cites:
  - fremen.revival: rulebook p16
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 7, elite: 3}}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  - fremen plan: {leader: jamis}
  - until: {turn: 2, phase: revival, faction: fremen}
  - fremen revive: {forces: {regular: 2, elite: 1}}
  - fremen revive: {forces: 1}
    refused: [fremen.revival, revival.force-limit]
  - expect:
      fremen: {spice: 3, tanks: {regular: 5, elite: 2}}
