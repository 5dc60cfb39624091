title: Only the Tleilaxu reveal a Face Dancer, and not before the battle has a result
cites:
  - face-dancers.reveal
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    traitors: {emperor: [lady-jessica]}
    face-dancers: [thufir-hawat, burseg, caid]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
branches:
  before the battle:
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu face-dance:
      refused: face-dancers.reveal
  while a plan is awaited:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides plan: {leader: thufir-hawat}
    - tleilaxu face-dance:
      refused: face-dancers.reveal
  by a faction that holds the winner as a traitor:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: lady-jessica}
    - emperor face-dance:
      refused: face-dancers.reveal
