title: CHOAM opens the Revival of turn 2 with the Auditor dead, and the Tleilaxu come last with Blin dead
notes: The cards of CHOAM and the Tleilaxu are left open.
cites:
  - battle.killed-leaders
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14, tleilaxu: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 4, to: arrakeen}  # 2 + 8 - 4 = 6 spice
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: carthag}  # 5 - 1 = 4 spice
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - harkonnen fight: {in: carthag, against: tleilaxu}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - tleilaxu plan: {leader: blin}
  - until: {turn: 2, phase: revival, faction: choam}
  - expect:
      choam: {spice: 14, tanks: 4, dead-leaders: [auditor]}
      tleilaxu: {spice: 4, tanks: 1, dead-leaders: [blin]}
