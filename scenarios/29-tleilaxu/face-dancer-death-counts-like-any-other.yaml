title: A leader who died as a Face Dancer can be revived, and one who had died before lies face down
cites:
  - face-dancers.leader-dies
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {emperor: [crysknife], atreides: [tleilaxu-ghola]}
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
  - atreides plan: {leader: thufir-hawat}
branches:
  first as a face dancer:
    - emperor plan: {leader: bashar}
    - tleilaxu face-dance
    - atreides tleilaxu-ghola: {leader: thufir-hawat}
    - expect:
        atreides: {dead-leaders: []}
  first by a weapon, then as a face dancer:
    - emperor plan: {leader: bashar, weapon: crysknife}
    - atreides tleilaxu-ghola: {leader: thufir-hawat}
    - atreides fight: {in: carthag, against: tleilaxu}
    - atreides plan: {leader: thufir-hawat}
    - tleilaxu plan: {leader: blin}
    - tleilaxu face-dance
    - expect:
        atreides: {dead-leaders: [thufir-hawat], face-down-leaders: [thufir-hawat]}
