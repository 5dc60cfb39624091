title: A Face Dancer that lies face up is of no use when its leader is revived and wins again
cites:
  - face-dancers.revealed-stay
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {atreides: [tleilaxu-ghola]}
    face-dancers: [thufir-hawat, burseg, caid]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu face-dance
  - atreides tleilaxu-ghola: {leader: thufir-hawat}
  - atreides fight: {in: carthag, against: tleilaxu}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu plan: {leader: blin}
  - tleilaxu face-dance:
    refused: face-dancers.revealed-stay
  - expect:
      atreides: {dead-leaders: [], board.carthag.atreides: 1}
