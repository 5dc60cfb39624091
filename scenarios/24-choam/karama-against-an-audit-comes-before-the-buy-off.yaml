title: A Karama may answer an audit before the opponent decides to pay, and not after
cites:
  - choam.auditor.buy-off: choam-richese p8
  - choam.karama.auditor: choam-richese p12
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat}
  - choam audit
branches:
  the opponent may pay once no karama has come:
    - until: {prompt: cancel-choam-auditor}
    - skip: cancel-choam-auditor
    - atreides buy-off-audit
    - expect:
        atreides: {spice: 6}
        choam: {spice: 9}
  a karama is too late at the buy-off:
    - until: {prompt: buy-off-audit}
    - emperor karama: {cancel: choam-auditor}
      refused: choam.karama.auditor
