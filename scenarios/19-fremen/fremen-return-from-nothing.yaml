title: Fremen with no spice and no forces on the map revive three a turn and bring in reserves
cites:
  - fremen.revival: rulebook p16
  - fremen.shipment: rulebook p16
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  # All ten Fremen die.
  - fremen plan: {leader: jamis}
  - until: {turn: 2, phase: revival, faction: fremen}
  - fremen revive: {forces: 1}
  - fremen revive: {forces: 2}
  - expect:
      fremen: {spice: 0, tanks: 7}
branches:
  reserves:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 10, to: the-great-flat}
    - expect:
        fremen: {board.the-great-flat.fremen: 10, spice: 0}
  the next turn:
    - until: {turn: 3, phase: revival, faction: fremen}
    - fremen revive: {forces: 3}
    - expect:
        fremen: {spice: 0, tanks: 4}
