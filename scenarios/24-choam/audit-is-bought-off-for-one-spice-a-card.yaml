title: The opponent calls off the audit by paying CHOAM 1 spice for each card that it would see
cites:
  - choam.auditor.buy-off: choam-richese p8
from: ../openings/choam-faces-an-atreides-hand-of-three.yaml
branches:
  two cards:
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat}
    - choam audit
    - atreides buy-off-audit
    - expect:
        atreides: {spice: 6}
        choam: {spice: 9, battle.audit: []}
  one card:
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - choam audit
    - atreides buy-off-audit
    - expect:
        atreides: {spice: 9}  # 8 + 2 for the Auditor - 1
        choam: {spice: 8, battle.audit: []}
  not in part:
    - atreides bribe: {to: emperor, spice: 7}
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat}
    - choam audit
    - atreides buy-off-audit:
      refused: choam.auditor.buy-off
  with the last two spice:
    - atreides bribe: {to: emperor, spice: 6}
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat}
    - choam audit
    - atreides buy-off-audit
    - expect:
        atreides: {spice: 0}
        choam: {spice: 9}
  not by a bystander:
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat}
    - choam audit
    - emperor buy-off-audit:
      refused: choam.auditor.buy-off
