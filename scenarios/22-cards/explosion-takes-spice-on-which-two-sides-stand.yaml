title: An explosion takes the spice on which the two sides stand, and the Fremen who look on
cites:
  - card.lasgun.explosion-territory: rulebook p22
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, fremen: 14}
  deal:
    hands: {atreides: [lasgun], harkonnen: [shield]}
    spice: [the-great-flat]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: the-great-flat}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: the-great-flat}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - until: {prompt: fight}
  - atreides fight: {in: the-great-flat, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, weapon: lasgun}
  - harkonnen plan: {leader: umman-kudu, defense: shield}
  - expect:
      public:
        phase: collection
        board.the-great-flat.spice: 0
        board.the-great-flat.fremen: 0
        board.sietch-tabr.fremen: 10
      fremen: {tanks: 4, dead-leaders: [], spice: 3}
      atreides: {spice: 8}
      harkonnen: {spice: 8}
