title: Holding both cities collects three spice a force, no more (Advanced)
cites:
  - collection.rate: rulebook p11
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
  deal:
    spice: [south-mesa]
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  both cities:
    - atreides ship: {forces: 2, to: south-mesa@5}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: mentat
    - expect:  # 10 - 4 + 6 + 4 of income
        public: {board.south-mesa.spice: 4}
        atreides: {spice: 16}
  both cities and a single force:
    - atreides ship: {forces: 1, to: south-mesa@5}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: mentat
    - expect:
        public: {board.south-mesa.spice: 7}
        atreides: {spice: 15}
