title: With one unplayed card in the hand, the audit sees one card and is bought off for 1
cites:
  - choam.auditor.used-cards-excluded: choam-richese p8
  - choam.auditor.buy-off: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [shield]}
    treachery: [snooper]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, defense: shield}
  - choam audit
branches:
  the audit goes ahead:
    - expect:
        choam: {battle.audit: [snooper], spice: 7}
  it is bought off:
    - atreides buy-off-audit
    - expect:
        atreides: {spice: 8}  # 10 - 1 - 1
        choam: {spice: 8}
