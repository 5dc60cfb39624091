title: With no card played, only a hand of fewer than two cards cuts the audit and its price
cites:
  - choam.auditor.audit: choam-richese p8
  - choam.auditor.used-cards-excluded: choam-richese p8
  - choam.auditor.buy-off: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [snooper, kulon]}
steps:
  - until: {phase: shipment, faction: choam}
branches:
  one card is seen:
    - choam ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: arrakeen, against: atreides}
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat}
    - choam audit
    - until: collection
      applies: choam.auditor.used-cards-excluded
    - expect:
        choam: {battle.audit: [shield]}
  one card is paid for:
    - choam ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: arrakeen, against: atreides}
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat}
    - choam audit
    - atreides buy-off-audit:
      applies: choam.auditor.used-cards-excluded
    - expect:
        atreides: {spice: 9}
  two cards are seen:
    - choam ship: {forces: 1, to: carthag}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: carthag, against: harkonnen}
    - choam plan: {leader: auditor}
    - harkonnen plan: {leader: feyd-rautha}
    - choam audit
    - until: collection
      without: choam.auditor.used-cards-excluded
    - expect:
        choam: {battle.audit: [snooper, kulon]}
  two cards are paid for:
    - choam ship: {forces: 1, to: carthag}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: carthag, against: harkonnen}
    - choam plan: {leader: auditor}
    - harkonnen plan: {leader: feyd-rautha}
    - choam audit
    - harkonnen buy-off-audit:
      without: choam.auditor.used-cards-excluded
    - expect:
        harkonnen: {spice: 8}
