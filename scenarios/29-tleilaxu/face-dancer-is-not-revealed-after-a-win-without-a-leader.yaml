title: A win with no leader gives no Face Dancer its chance, not even the Cheap Hero
cites:
  - face-dancers.winner-only
from: ../openings/emperor-has-no-leader-beside-the-tleilaxu.yaml
deal:
  face-dancers: [cheap-hero, bashar, umman-kudu]
steps:
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: none, dial: 2}
  - harkonnen plan: {leader: umman-kudu}
  - tleilaxu face-dance:
    refused: face-dancers.winner-only
  - expect:
      public: {battle.winner: emperor, board.carthag.emperor: 1}
