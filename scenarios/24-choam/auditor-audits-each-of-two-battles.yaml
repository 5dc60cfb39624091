title: The Auditor audits each of two battles, and a stopped audit does not stop the next
cites:
  - choam.auditor.audit: choam-richese p8
  - choam.karama.auditor: choam-richese p12
  - choam.auditor.buy-off: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [karama], emperor: [snooper]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: old-gap@10}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: old-gap, against: atreides}
  - choam plan: {leader: auditor}
  - atreides plan: {leader: dr-wellington-yueh}
  - choam audit
branches:
  both audited:
    - expect:
        choam: {battle.audit: [karama]}
    - choam fight: {in: old-gap, against: emperor}
    - choam plan: {leader: auditor}
    - emperor plan: {leader: hasimir-fenring}
    - choam audit
    - expect:
        choam: {battle.audit: [snooper]}
  the first bought off:
    - atreides buy-off-audit
    - expect:
        choam: {spice: 7}
    - choam fight: {in: old-gap, against: emperor}
    - choam plan: {leader: auditor}
    - emperor plan: {leader: hasimir-fenring}
    - choam audit
    - expect:
        choam: {battle.audit: [snooper]}
  the first cancelled by the opponent:
    - atreides karama: {cancel: choam-auditor}
    - expect:
        choam: {battle.audit: [], spice: 6}
        atreides: {spice: 8}
    - choam fight: {in: old-gap, against: emperor}
    - choam plan: {leader: auditor}
    - emperor plan: {leader: hasimir-fenring}
    - choam audit
    - expect:
        choam: {battle.audit: [snooper]}
