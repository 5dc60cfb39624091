title: A Face Dancer that is not revealed stays secret, and serves when that leader wins again
cites:
  - face-dancers.reveal
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [thufir-hawat, burseg, caid]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - until: collection
  - expect:
      atreides: {dead-leaders: [], board.arrakeen.atreides: 10, factions.tleilaxu: {face-dancers: hidden, revealed-face-dancers: []}}
      tleilaxu: {face-dancers: [thufir-hawat, burseg, caid]}
branches:
  not once the battle is over:
    - tleilaxu face-dance:
      refused: face-dancers.reveal
  after the next win:
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - tleilaxu face-dance
    - expect:
        atreides: {dead-leaders: [thufir-hawat], board.arrakeen.atreides: 0}
