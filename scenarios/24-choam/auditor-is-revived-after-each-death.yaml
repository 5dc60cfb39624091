title: The Auditor is revived for 2 spice after each death, by a traitor call too, and need not be revived at once
cites:
  - choam.auditor.revival: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    traitors: {atreides: [auditor]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat}
  - atreides call-traitor
  - until: {turn: 2, phase: revival, faction: choam}
  - choam revive: {leader: auditor}
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat}
  - atreides call-traitor
branches:
  on turn 3:
    - until: {turn: 3, phase: revival, faction: choam}
    - choam revive: {leader: auditor}
    - expect:
        choam: {dead-leaders: [], spice: 14}  # 2 + 3 * 6, less two fares and two revivals
  on turn 4:
    - until: {turn: 4, phase: revival, faction: choam}
    - choam revive: {leader: auditor}
    - expect:
        choam: {dead-leaders: [], spice: 20}  # 2 + 4 * 6, less two fares and two revivals
