title: A surviving Auditor shows CHOAM alone two cards, which stay in the opponent's hand
cites:
  - choam.auditor.audit: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
deal:
  blind: [snooper, hajr]
steps:
  - choam plan: {leader: auditor}
branches:
  after losing:
    - atreides plan: {leader: thufir-hawat}
    - choam audit
    - expect:
        choam: {battle.audit: [snooper, hajr], battle.winner: atreides, factions.atreides.hand: hidden}
        atreides: {hand: [crysknife, snooper, hajr], spice: 8}
        emperor: {battle.audit: hidden}
  after winning:
    - atreides plan: {leader: dr-wellington-yueh}
    - choam audit  # 2 against 1
    - expect:
        choam: {battle.audit: [snooper, hajr], battle.winner: choam}
