title: Each of two groups moves at its faction's own range, which is three from a city that is still held, two for the Fremen, and one once the city is left
cites:
  - ornithopter.two-groups
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, richese: 14}
branches:
  the city is still held:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - atreides bid: 1
    - until: {phase: shipment, faction: atreides}
    - atreides ornithopter: two-groups
    - atreides move: {forces: 2, from: arrakeen, to: hagga-basin@12}
    - atreides move: {forces: 3, from: arrakeen, to: pasty-mesa@8}
    - expect:
        public: {board: {hagga-basin.atreides: 2, pasty-mesa.atreides: 3}}
  the city is left:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - atreides bid: 1
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: polar-sink}
    - atreides ornithopter: two-groups
    - atreides move: {forces: 10, from: arrakeen, to: pasty-mesa@8}
    - atreides move: {forces: 1, from: polar-sink, to: carthag}
      refused: movement.on-foot
  the fremen:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - fremen bid: 1
    - until: {phase: shipment, faction: fremen}
    - fremen ornithopter: two-groups
    - fremen move: {forces: 2, from: sietch-tabr, to: hagga-basin@13}
    - fremen move: {forces: 3, from: sietch-tabr, to: carthag}
      refused: fremen.movement
    - fremen move: {forces: 3, from: sietch-tabr, to: the-great-flat}
    - expect:
        public: {board: {hagga-basin.fremen: 2, the-great-flat.fremen: 3}}
