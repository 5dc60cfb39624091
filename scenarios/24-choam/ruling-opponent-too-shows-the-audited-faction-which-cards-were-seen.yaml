title: Under the ruling opponent-too the audited faction, and no third one, learns which cards CHOAM saw
cites:
  - choam.auditor.audit: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
rulings: {auditor-cards-known: opponent-too}
deal:
  blind: [snooper, hajr]
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat}
  - choam audit
  - expect:
      choam: {battle.audit: [snooper, hajr]}
      atreides: {battle.audit: [snooper, hajr]}
      emperor: {battle.audit: hidden}
      public: {battle.audit: hidden}
