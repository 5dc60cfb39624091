title: Under the ruling payment-then-karama the opponent decides whether to pay before a Karama may answer the audit
cites:
  - choam.auditor.buy-off: choam-richese p8
  - choam.karama.auditor: choam-richese p12
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
rulings: {auditor-timing: payment-then-karama}
deal:
  blind: [snooper, hajr]
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat}
  - choam audit
  - until: {prompt: buy-off-audit}
branches:
  paying leaves nothing to cancel:
    - atreides buy-off-audit
    - emperor karama: {cancel: choam-auditor}
      refused: choam.karama.auditor
    - expect:
        atreides: {spice: 6}
        choam: {spice: 9, battle.audit: []}
  a karama follows the refusal to pay:
    - skip: buy-off-audit
    - emperor karama: {cancel: choam-auditor}
    - expect:
        atreides: {spice: 8}
        choam: {battle.audit: []}
  it is too late to pay once no karama has come:
    - skip: cancel-choam-auditor
    - atreides buy-off-audit:
      refused: choam.auditor.buy-off
    - expect:
        choam: {battle.audit: [snooper, hajr]}
