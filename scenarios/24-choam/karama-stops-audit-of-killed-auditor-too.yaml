title: A Karama stops the audit of a killed Auditor too
cites:
  - choam.karama.auditor: choam-richese p12
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - choam audit
  - emperor karama: {cancel: choam-auditor}
  - expect:
      choam: {battle.audit: [], spice: 7, dead-leaders: [auditor]}
      atreides: {spice: 10}
