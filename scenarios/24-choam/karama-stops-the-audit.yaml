title: A cancelled audit shows no card and costs the opponent nothing
cites:
  - choam.karama.auditor: choam-richese p12
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat}
  - choam audit
  - emperor karama: {cancel: choam-auditor}
  - expect:
      choam: {battle.audit: [], spice: 7}
      atreides: {spice: 8}
      emperor: {hand: []}
