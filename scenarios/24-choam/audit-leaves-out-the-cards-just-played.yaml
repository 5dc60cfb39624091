title: A card played in the battle is not audited, even if kept
cites:
  - choam.auditor.used-cards-excluded: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, defense: snooper}
  - choam audit
  - expect:
      choam: {battle.audit: [crysknife, hajr]}
      atreides: {hand: [crysknife, snooper, hajr]}
