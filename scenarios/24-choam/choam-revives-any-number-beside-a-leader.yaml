title: Reviving a leader leaves CHOAM free to revive any number of forces at 1 spice each
cites:
  - choam.revival: revised-2.3 p27
  - choam.auditor.revival: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 6, to: arrakeen}  # 2 + 6 - 6 = 2 spice
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: choam}
branches:
  the leader first:
    - choam revive: {leader: auditor}
    - choam revive: {forces: 6}
    - expect:
        choam: {spice: 0, tanks: 0, dead-leaders: []}  # 2 + 6 - 2 - 6
  the forces first:
    - choam revive: {forces: 6}
    - choam revive: {leader: auditor}
    - expect:
        choam: {spice: 0, tanks: 0, dead-leaders: []}  # 2 + 6 - 2 - 6
  together:
    - choam revive: {forces: 6, leader: auditor}
    - expect:
        choam: {spice: 0, tanks: 0, dead-leaders: []}  # 2 + 6 - 2 - 6
  in instalments:
    - choam revive: {forces: 3}
    - choam revive: {forces: 1}
    - choam revive: {leader: auditor}
    - choam revive: {forces: 2}
    - expect:
        choam: {spice: 0, tanks: 0, dead-leaders: []}  # 2 + 6 - 2 - 6
