title: A cancel aimed at the Auditor's revival is refused under the immunity
cites:
  - karama.immune.unlisted
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: choam}
  - choam revive: {leader: auditor}
  - emperor karama: {cancel: choam-revival}
    refused: karama.immune.unlisted
  - emperor karama: {cancel: choam-auditor}
    refused: karama.immune.unlisted
