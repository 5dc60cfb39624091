title: An Auditor who is revealed as a traitor still shows CHOAM one card
cites:
  - choam.auditor.audit: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
deal:
  blind: [hajr]
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat}
  - atreides call-traitor
  - choam audit
  - expect:
      choam: {battle.audit: [hajr], dead-leaders: [auditor]}
