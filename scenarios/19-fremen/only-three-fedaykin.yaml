title: The Fremen own three Fedaykin, all of which may start in reserve
cites:
  - fremen.fedaykin: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {elite: 4}, to: the-great-flat}
    refused: [fremen.fedaykin, shipment.one, components.forces]
  - fremen ship: {forces: {elite: 3}, to: the-great-flat}
  - expect:
      public: {board.the-great-flat.fremen: {elite: 3}}
      fremen: {reserves: 7}
