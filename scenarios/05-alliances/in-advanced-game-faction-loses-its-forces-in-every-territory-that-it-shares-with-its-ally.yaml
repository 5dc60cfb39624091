title: In the Advanced game a faction loses its forces in every territory that it shares with its ally, and in no other
cites:
  - alliance.separation-advanced: revised-2.3 p13
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 3, to: arrakeen}
  - harkonnen move: {forces: 9, from: carthag, to: imperial-basin@11}
  - harkonnen done
  - expect:
      public:
        board.arrakeen.harkonnen: 0
        board.imperial-basin.harkonnen: 0
        board.carthag.harkonnen: 1
        board.arrakeen.atreides: 9
        board.imperial-basin.atreides: 1
      harkonnen: {tanks: 12}
