title: The Ornithopter card adds nothing to a city's range or the Fremen's, and enters no full stronghold
cites:
  - ornithopter.three-territories
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, richese: 14, harkonnen: 17}
branches:
  from a city:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - harkonnen bid: 1
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ornithopter: one-group
    - harkonnen move: {forces: 1, from: carthag, to: habbanya-ridge-flat@17}
      refused: [ornithopter.three-territories, movement.ornithopters]
    - harkonnen move: {forces: 1, from: carthag, to: sietch-tabr}
    - until: {prompt: fight}
    - expect:
        public: {board.sietch-tabr.harkonnen: 1}
  the fremen:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - fremen bid: 1
    - until: {phase: shipment, faction: fremen}
    - fremen ornithopter: one-group
    - fremen move: {forces: 1, from: sietch-tabr, to: false-wall-east@7}
      refused: ornithopter.three-territories
    - fremen move: {forces: 1, from: sietch-tabr, to: polar-sink}
    - expect:
        public: {board.polar-sink.fremen: 1}
  a full stronghold:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - fremen bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: fremen}
    - fremen ornithopter: one-group
    - fremen move: {forces: 1, from: sietch-tabr, to: carthag}
      refused: movement.stronghold-limit
