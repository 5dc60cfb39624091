title: An Auditor killed in a battle that CHOAM wins sees one card, and is bought off for 1
cites:
  - choam.auditor.audit: choam-richese p8
  - choam.auditor.buy-off: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
deal:
  blind: [hajr]
steps:
  - choam plan: {leader: auditor, dial: 1, spice: 1}
  - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
  - choam audit
branches:
  the audit:
    - expect:  # 7 - 1 + 2
        choam: {battle.audit: [hajr], battle.winner: choam, spice: 8}
  the price:
    - atreides buy-off-audit
    - expect:
        choam: {battle.audit: [], spice: 9, bribes: 0}
        atreides: {spice: 7}
