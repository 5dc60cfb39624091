title: In Advanced the Tleilaxu revive nothing before their place in storm order
cites:
  - tleilaxu.revival.out-of-turn
from: ../openings/auditor-is-dead-beside-the-tleilaxu.yaml
steps:
  - tleilaxu revive: {forces: 1}
    refused: tleilaxu.revival.out-of-turn
  - tleilaxu revive: {leader: blin}
    refused: tleilaxu.revival.out-of-turn
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {forces: 1, leader: blin}
  - expect: {tleilaxu: {tanks: 0, dead-leaders: []}}
