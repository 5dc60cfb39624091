title: A ghola that has fought in one territory cannot lead in another that phase
cites:
  - tleilaxu.gholas.use
  - battle.leader-one-territory: rulebook p10
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: thufir-hawat}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 2, to: arrakeen}
  - tleilaxu move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: thufir-hawat}
  - atreides plan: {leader: gurney-halleck}
  - tleilaxu fight: {in: imperial-basin, against: harkonnen}
  - tleilaxu plan: {leader: thufir-hawat}
    refused: battle.leader-one-territory
  - expect:
      public: {board.arrakeen: {tleilaxu: 1, atreides: 0}}
