title: No Face Dancer is revealed after an explosion, or when both leaders are traitors
cites:
  - face-dancers.winner-only
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {emperor: [lasgun], atreides: [shield]}
    traitors: {emperor: [lady-jessica], atreides: [burseg]}
    face-dancers: [thufir-hawat, bashar, caid]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  an explosion:
    - emperor plan: {leader: bashar, weapon: lasgun}
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - tleilaxu face-dance:
      refused: face-dancers.winner-only
  two traitors:
    - emperor plan: {leader: burseg}
    - atreides plan: {leader: lady-jessica}
    - emperor call-traitor
    - atreides call-traitor
    - tleilaxu face-dance:
      refused: face-dancers.winner-only
