title: CHOAM may revive the Auditor with Tleilaxu Ghola
cites:
  - choam.auditor.immunities: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - choam tleilaxu-ghola: {leader: auditor}
  - expect:
      choam: {dead-leaders: [], hand: [], spice: 7}
