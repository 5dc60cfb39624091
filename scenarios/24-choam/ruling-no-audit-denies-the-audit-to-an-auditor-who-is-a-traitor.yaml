title: Under the ruling no-audit an Auditor who is revealed as a traitor makes no audit, and one that is killed still does
cites:
  - choam.auditor.audit: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
rulings: {auditor-as-traitor: no-audit}
steps:
  - choam plan: {leader: auditor}
branches:
  revealed as a traitor:
    - atreides plan: {leader: thufir-hawat}
    - atreides call-traitor
    - choam audit:
      refused: choam.auditor.audit
    - expect:
        choam: {battle.audit: []}
  killed by a weapon:
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - choam audit
    - atreides buy-off-audit
    - expect:
        atreides: {spice: 9}  # 8, 2 for the Auditor, less 1 for one card
