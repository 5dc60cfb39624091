title: The later ally too loses what it ships to its partner and leaves there, on sand as in a city (Advanced)
cites:
  - alliance.ship-through: faq-2020 p2
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: harkonnen}
branches:
  a city:
    - harkonnen ship: {forces: 4, to: arrakeen}
    - harkonnen done
    - expect:
        public: {board.arrakeen.harkonnen: 0, board.arrakeen.atreides: 9}
        harkonnen: {tanks: 4}
        atreides: {tanks: 0}
  another sector of sand:
    - harkonnen ship: {forces: 2, to: imperial-basin@9}
    - harkonnen done
    - expect:
        public: {board.imperial-basin.harkonnen: 0, board.imperial-basin.atreides: 1}
        harkonnen: {tanks: 2}
  they move on:
    - harkonnen ship: {forces: 2, to: imperial-basin@9}
    - harkonnen move: {forces: 2, from: imperial-basin@9, to: shield-wall@9}
    - harkonnen done
    - expect:
        public: {board.shield-wall.harkonnen: 2}
        harkonnen: {tanks: 0}
