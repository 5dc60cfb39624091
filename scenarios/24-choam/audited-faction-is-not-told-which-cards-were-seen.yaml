title: The audited faction is not told which of its cards CHOAM saw
cites:
  - choam.auditor.audit: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
deal:
  blind: [snooper, hajr]
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat}
  - choam audit
  - expect:
      choam: {battle.audit: [snooper, hajr]}
      atreides: {battle.audit: hidden}
      emperor: {battle.audit: hidden}
      public: {battle.audit: hidden}
