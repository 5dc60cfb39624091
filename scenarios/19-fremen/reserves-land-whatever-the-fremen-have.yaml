title: Reserves land free with no spice in the purse, beside a rival, or with no Fremen left on the map
cites:
  - fremen.shipment: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, atreides: 14}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
branches:
  no spice:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 7, to: polar-sink}
    - expect:
        fremen: {board.polar-sink.fremen: 7, spice: 0}
  none on the map, and a rival there:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: {prompt: fight}
    - fremen fight: {in: sietch-tabr, against: atreides}
    - fremen plan: {leader: jamis}
    - atreides plan: {leader: thufir-hawat}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen ship: {forces: 7, to: sietch-tabr}
    - expect:
        fremen: {board.sietch-tabr.fremen: 7, spice: 0}
