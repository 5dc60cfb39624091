title: The Auditor may be revived turns later, beside forces, but not with 1 spice
cites:
  - choam.auditor.revival: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
branches:
  two turns later:
    - until: {turn: 3, phase: revival, faction: choam}
    - choam revive: {forces: 1}
    - choam revive: {leader: auditor}
    - expect:  # 7 + 12 - 1 - 2
        choam: {spice: 16, tanks: 0, dead-leaders: []}
        emperor: {spice: 12}
  with exactly 2 spice:
    - until: {turn: 2, phase: revival, faction: choam}
    - choam bribe: {to: emperor, spice: 11}
    - choam revive: {leader: auditor}
    - expect:
        choam: {spice: 0, dead-leaders: []}
  with 1 spice:
    - until: {turn: 2, phase: revival, faction: choam}
    - choam bribe: {to: emperor, spice: 12}
    - choam revive: {leader: auditor}
      refused: [choam.auditor.revival, revival.leader-cost]
