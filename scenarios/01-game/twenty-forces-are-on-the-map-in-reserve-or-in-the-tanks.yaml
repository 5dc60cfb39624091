title: A faction's twenty forces pass between reserves, map and tanks, and there is no twenty-first
cites:
  - components.forces
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 11, to: sietch-tabr}
    refused: [components.forces, shipment.one, fremen.shipment]
  - fremen ship: {forces: 7, to: sietch-tabr}
  - fremen move: {forces: 18, from: sietch-tabr, to: plastic-basin@14}
    refused: [components.forces, movement.one-group]
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: stilgar, dial: 4}
  - emperor plan: {leader: bashar}
  # 10 + 7 - 4
  - expect:
      public: {board.sietch-tabr: {fremen: 13, emperor: 0}, factions.fremen.tanks: 4, factions.emperor.tanks: 1}
