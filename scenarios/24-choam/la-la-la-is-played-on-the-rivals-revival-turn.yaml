title: In the Advanced game La La La may be played while the rival's Revival turn is open
cites:
  - choam.worthless.la-la-la: choam-richese p7
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {choam: [la-la-la]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, phase: revival, faction: emperor}
  - choam la-la-la: emperor
  - emperor revive: {forces: 1}
  - expect:
      emperor: {spice: 6, tanks: 1}  # 10 - 2 - 2
      choam: {hand: []}
