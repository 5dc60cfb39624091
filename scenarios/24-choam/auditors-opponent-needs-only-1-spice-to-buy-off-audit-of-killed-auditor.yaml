title: The Auditor's opponent needs only 1 spice to buy off the audit of a killed Auditor
cites:
  - choam.auditor.buy-off: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
steps:
  - atreides bribe: {to: emperor, spice: 7}
  - choam plan: {leader: auditor, dial: 1, spice: 1}
  - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
  - choam audit
  - atreides buy-off-audit
  - expect:
      atreides: {spice: 0}
      choam: {spice: 9, battle.audit: []}
