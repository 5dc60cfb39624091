title: The Fremen's three free revivals leave them no fourth to pay for
cites:
  - fremen.revival: rulebook p16
  - revival.force-limit: rulebook p9
start:
  game: basic
  factions: {fremen: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: atreides}
  - fremen plan: {leader: stilgar, dial: 4}
  - atreides plan: {leader: duncan-idaho}
  - until: {turn: 2, phase: revival, faction: fremen}
  - expect:
      fremen: {tanks: 4, spice: 3}
  - fremen revive: {forces: 4}
    refused: revival.force-limit
    applies: [fremen.revival]
