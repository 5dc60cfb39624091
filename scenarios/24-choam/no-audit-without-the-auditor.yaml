title: Another leader gives no audit
cites:
  - choam.auditor.audit: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: frankos-aru}
  - atreides plan: {leader: thufir-hawat}
  - choam audit:
    refused: choam.auditor.audit
  - expect:
      public: {battle.winner: atreides}
