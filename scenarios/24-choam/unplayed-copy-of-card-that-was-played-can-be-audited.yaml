title: The unplayed copy of a card that was played can be audited
cites:
  - choam.auditor.used-cards-excluded: choam-richese p8
  - choam.auditor.buy-off: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [shield, shield]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: auditor}
  - harkonnen plan: {leader: feyd-rautha, defense: shield}
  - choam audit
branches:
  it is seen:
    - expect:
        choam: {battle.audit: [shield]}
  it costs 1:
    - harkonnen buy-off-audit
    - expect:
        harkonnen: {spice: 9}
        choam: {spice: 6}
