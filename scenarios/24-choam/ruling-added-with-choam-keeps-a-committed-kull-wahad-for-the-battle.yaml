title: Under the ruling added-with-choam Kull Wahad is a worthless card in battle, and one that is committed to a plan stops no Karama
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam, auditor-timing: payment-then-karama}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
branches:
  disclosed as the weapon:
    - atreides prescience: weapon
    - choam disclose: kull-wahad
    - atreides special-karama: {see: choam}
    - choam kull-wahad:
      refused: [atreides.prescience, choam.worthless.kull-wahad]
  it guards the audit:
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat}
    - choam audit
    - atreides karama: {cancel: choam-auditor}
    - choam kull-wahad
    - atreides buy-off-audit:
      refused: choam.auditor.buy-off
    - expect:
        choam: {battle.audit: [karama]}
  it guards the share of the support:
    - choam plan: {leader: lady-jalma}
    - atreides plan: {leader: thufir-hawat, dial: 4, spice: 4}
    - atreides karama: {cancel: choam-forces}
    - choam kull-wahad
    - expect:
        choam: {spice: 9}
