title: A Karama against CHOAM's revival leaves the Auditor's price at 2
cites:
  - choam.karama.revival: choam-richese p12
  - choam.auditor.revival: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: choam}
  - choam revive: {forces: 1}
  - emperor karama: {cancel: choam-revival}
  - choam revive: {forces: 1}
  - choam revive: {leader: auditor}
  - expect:  # 13 - 2 - 2
      choam: {spice: 9, tanks: 0, dead-leaders: []}
