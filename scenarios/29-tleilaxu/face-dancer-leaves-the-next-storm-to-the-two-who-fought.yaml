title: The two sides of the battle dial the next storm, though the Tleilaxu now hold the field
cites:
  - face-dancers.win-stands
  - storm.later-dialers: rulebook p7
start:
  game: basic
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
  - tleilaxu face-dance: {forces: 1}
  - expect:
      public: {battle.winner: atreides}
  - until: {turn: 2, prompt: dial}
  - expect:
      public: {prompt.factions: [emperor, atreides]}
