title: A force collects three spice while its faction is in Arrakeen or Carthag, and two with any other stronghold
cites:
  - collection.rate: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14, guild: 17}
  deal:
    spice: [south-mesa]
branches:
  Arrakeen:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 3, to: south-mesa@5}
    - until: mentat
    - expect:
        public: {board.south-mesa.spice: 1}  # 10 - 9
  Carthag:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 2, to: south-mesa@5}
    - until: mentat
    - expect:
        public: {board.south-mesa.spice: 4}
  another stronghold:
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 2, from: tueks-sietch, to: south-mesa@5}
    - until: mentat
    - expect:
        public: {board.south-mesa.spice: 6}
  no stronghold:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: south-mesa@5}
    - until: mentat
    - expect:
        emperor: {board.south-mesa.spice: 4, spice: 10}
