title: The Auditor is revived for 2 spice while the others live, however often it dies
cites:
  - choam.auditor.revival: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: choam}
  - choam revive: {leader: auditor}
  - expect:
      choam: {spice: 11, dead-leaders: []}  # 7 + 6 - 2
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 3, phase: revival, faction: choam}
  - choam revive: {leader: auditor}
  - expect:
      choam: {spice: 14, dead-leaders: []}  # 11 - 1 + 6 - 2
