title: A killed Auditor, traitor or not, shows CHOAM one card
cites:
  - choam.auditor.audit: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
deal:
  blind: [snooper]
steps:
  - choam plan: {leader: auditor}
branches:
  killed by a weapon:
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - choam audit
    - expect:
        choam: {battle.audit: [snooper], dead-leaders: [auditor]}
        atreides: {spice: 10}  # 8 + 2 for the Auditor
  revealed as a traitor:
    - atreides plan: {leader: thufir-hawat}
    - atreides call-traitor
    - choam audit
    - expect:
        choam: {battle.audit: [snooper], dead-leaders: [auditor]}
