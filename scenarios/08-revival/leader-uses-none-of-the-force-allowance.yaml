title: A leader comes back beside three forces, and takes no free revival
cites:
  - revival.leader-one-per-turn: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
steps:
  - until: {phase: revival, faction: emperor}
  # 2 for Bashar and 4 for two paid forces are one more than the Emperor has.
  - emperor revive: {leader: bashar, forces: 3}
    refused: [revival.paid, revival.leader-cost]
  - until: {turn: 5, prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {turn: 5, phase: revival, faction: emperor}
branches:
  together:
    - emperor revive: {leader: bashar, forces: 3}
    - expect:
        emperor: {spice: 0, leaders: [bashar], tanks: 2}
  the leader first:
    - emperor revive: {leader: bashar}
    - emperor revive: {forces: 3}
    - expect:
        emperor: {spice: 0, leaders: [bashar], tanks: 2}
  the forces first:
    - emperor revive: {forces: 3}
    - emperor revive: {leader: bashar}
    - expect:
        emperor: {spice: 0, leaders: [bashar], tanks: 2}
