title: An audit is bought off for 2 under Double too, and CHOAM has the spice at once
cites:
  - choam.auditor.buy-off: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11, emperor: 14}
steps:
  - until: mentat
  - choam inflation: double
  - until: {turn: 2, phase: storm}
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: auditor}
  - harkonnen plan: {leader: umman-kudu}
  - choam audit
  - harkonnen buy-off-audit
  - expect:  # 8 + 12 - 1 + 2
      choam: {spice: 21, bribes: 0, battle.audit: []}
      harkonnen: {spice: 10}
      emperor: {spice: 10}
