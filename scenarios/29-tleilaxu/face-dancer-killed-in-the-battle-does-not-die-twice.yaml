title: A winner's leader who was killed in the battle may still be revealed, and neither dies again nor is paid for again
cites:
  - face-dancers.reveal
  - face-dancers.leader-dies
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {emperor: [crysknife]}
    face-dancers: [thufir-hawat, burseg, caid]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, weapon: crysknife}
  - atreides plan: {leader: thufir-hawat, dial: 3}
  - tleilaxu face-dance: {forces: 1}
  - expect:
      atreides: {spice: 15, dead-leaders: [thufir-hawat], face-down-leaders: []}
      tleilaxu: {spice: 5}
      public: {battle.winner: atreides, board.arrakeen: {atreides: 0, tleilaxu: 1}}
