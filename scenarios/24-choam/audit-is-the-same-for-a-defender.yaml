title: A defending Auditor audits the Harkonnen, who may buy it off with their last spice or else see it go ahead
cites:
  - choam.auditor.audit: choam-richese p8
  - choam.auditor.buy-off: choam-richese p8
start:
  game: advanced
  factions: {harkonnen: 8, choam: 11, emperor: 14}
  deal:
    hands: {harkonnen: [hajr, kulon]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: carthag}  # 6 spice left
branches:
  bought off with the last 2:
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: carthag, against: choam}
    - harkonnen plan: {leader: umman-kudu, dial: 8, spice: 8}
    - choam plan: {leader: auditor}
    - choam audit
    - harkonnen buy-off-audit
    - until: collection
    - expect:
        choam: {spice: 12, battle.audit: []}
  too poor to buy it off:
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: carthag, against: choam}
    - harkonnen plan: {leader: umman-kudu, dial: 9, spice: 9}
    - choam plan: {leader: auditor}
    - choam audit
    - harkonnen buy-off-audit:
      refused: choam.auditor.buy-off
    - expect:
        choam: {battle.audit: [hajr, kulon]}
  the auditor wins:
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: carthag, against: choam}
    - harkonnen plan: {leader: umman-kudu, dial: 0, spice: 0}
    - choam plan: {leader: auditor}
    - choam audit
    - expect:
        choam: {battle.audit: [hajr, kulon], battle.winner: choam}
