title: In the Advanced game a move may end with the ally, at the price of the forces moved, except in the Polar Sink
cites:
  - alliance.separation-advanced: revised-2.3 p13
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  in the ally's city:
    - atreides move: {forces: 2, from: arrakeen, to: carthag}
    - expect:
        public: {board.carthag.atreides: 2}
    - atreides done
    - expect:
        public:
          board.carthag: {atreides: 0, harkonnen: 10}
          factions.atreides.tanks: 2
          board.arrakeen.atreides: 8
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
