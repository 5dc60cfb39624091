title: In the Advanced game a move may end with the ally, at the price of the forces moved, except in the Polar Sink
cites:
  - alliance.separation-advanced: revised-2.3 p13
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  in the ally's city:
    - until: {turn: 3, phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 2, from: carthag, to: arrakeen}
    - expect:
        public: {board.arrakeen.harkonnen: 2}
    - harkonnen done
    - expect:
        public:
          board.arrakeen: {harkonnen: 0, atreides: 10}
          factions.harkonnen.tanks: 2
          board.carthag.harkonnen: 8
  in the Polar Sink:
    - atreides move: {forces: 2, from: arrakeen, to: polar-sink}
    - atreides done
    - harkonnen move: {forces: 3, from: carthag, to: polar-sink}
    - until: {turn: 4, phase: storm}
    - expect:
        public:
          board.polar-sink: {atreides: 2, harkonnen: 3}
          factions.atreides.tanks: 0
          factions.harkonnen.tanks: 0
