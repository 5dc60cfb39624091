title: The Auditor returns for the usual 2 spice, paid to the Tleilaxu, who can name no other price
cites:
  - tleilaxu.revival.payments: ix-tleilaxu p7
  - tleilaxu.early-revival.only-early: ix-tleilaxu p7
from: ../openings/auditor-is-dead-beside-the-tleilaxu.yaml
steps:
  - tleilaxu offer-revival: {leader: auditor, spice: 5}
    refused: tleilaxu.early-revival.only-early
  - choam revive: {leader: auditor}
  - expect:
      choam: {spice: 12, dead-leaders: []}
      tleilaxu: {spice: 6}  # 4 + 2
