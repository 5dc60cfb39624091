title: An ally's city gives neither ornithopters nor 3 spice a force (Advanced)
cites:
  - alliance.no-pooling: rulebook p12
from: ../openings/emperor-and-atreides-are-allies-advanced.yaml
deal:
  spice: [red-chasm]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@7}
  - emperor move: {forces: 2, from: pasty-mesa@7, to: false-wall-east@7}
    refused: [movement.on-foot, alliance.no-pooling]
  - emperor move: {forces: 2, from: pasty-mesa@7, to: red-chasm}
  - until: mentat
  - expect:
      emperor: {spice: 10}
      public: {board.red-chasm.spice: 4}  # 10 - 4 + 2 x 2 for the Emperor; 8 - 4 stay
