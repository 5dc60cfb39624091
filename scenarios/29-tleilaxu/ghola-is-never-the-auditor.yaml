title: Tleilaxu with a leader missing cannot take the dead Auditor as a ghola
cites:
  - choam.auditor.immunities: choam-richese p8
from: ../openings/auditor-is-dead-beside-the-tleilaxu.yaml
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: auditor}
    refused: choam.auditor.immunities
