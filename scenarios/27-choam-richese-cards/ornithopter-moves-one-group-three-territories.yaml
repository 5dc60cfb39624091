title: The Ornithopter card moves one group three territories without a city, as the faction's move
cites:
  - ornithopter.three-territories
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: polar-sink}
branches:
  three territories:
    - emperor ornithopter: one-group
    - emperor move: {forces: 2, from: polar-sink, to: sietch-tabr}  # by Hagga Basin and Plastic Basin
    - expect:
        public: {board.sietch-tabr.emperor: 2, discards.treachery: ornithopter}
        emperor: {hand: [kulon]}
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
      refused: movement.one-group
  not into the storm:
    - emperor ornithopter: one-group
    - emperor move: {forces: 2, from: polar-sink, to: meridian@1}
      refused: movement.storm
  not after the move:
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
    - emperor ornithopter: one-group
      refused: [ornithopter.three-territories, movement.one-group]
  not without the card:
    - emperor done
    - richese ornithopter: one-group
      refused: ornithopter.three-territories
