title: Under cancellable a Karama keeps the Auditor in the tanks for the turn
cites:
  - karama.cancel: faq-2020 p7
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
rulings: {karama-unlisted-advantages: cancellable}
steps:
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: choam}
  - choam revive: {leader: auditor}
  - emperor karama: {cancel: special-revival}
  - choam revive: {leader: auditor}
    refused: karama.cancel
  - expect:
      choam: {dead-leaders: [auditor]}
