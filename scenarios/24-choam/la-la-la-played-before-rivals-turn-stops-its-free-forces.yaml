title: La La La played before a rival's turn stops its free forces, but not its Tleilaxu Ghola
cites:
  - choam.worthless.la-la-la: choam-richese p7
  - card.tleilaxu-ghola: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [la-la-la], emperor: [tleilaxu-ghola]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, phase: revival, faction: choam}
  - choam la-la-la: emperor
  - choam done
  - emperor tleilaxu-ghola: {forces: 2}
  - expect:
      emperor: {spice: 6, tanks: 2}
  - emperor revive: {forces: 2}
  - expect:
      emperor: {spice: 2, tanks: 0}
