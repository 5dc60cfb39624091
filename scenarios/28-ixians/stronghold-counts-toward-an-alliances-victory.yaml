title: The stronghold is one of the four that an alliance needs
cites:
  - mobile-stronghold.stronghold: ix-tleilaxu p9
  - victory.alliance: rulebook p11
from: ../openings/ixians-ally-with-the-emperor.yaml
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {turn: 3, phase: shipment, faction: ixians}
  - expect:
      public: {winners: []}
  - ixians ship: {forces: 1, to: carthag}
  - until: game-over
  - expect:
      public: {turn: 3, winners: [ixians, emperor], victory: strongholds}
