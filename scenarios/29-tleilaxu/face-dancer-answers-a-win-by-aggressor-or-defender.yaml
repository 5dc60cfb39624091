title: Tleilaxu who had no part in a battle may reveal its winner's leader, who dies with nobody paid
cites:
  - face-dancers.reveal
  - face-dancers.leader-dies
  - face-dancers.forces-go-home
  - face-dancers.replace
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [thufir-hawat, hasimir-fenring, bashar]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: thufir-hawat}
branches:
  the aggressor wins:
    - emperor plan: {leader: hasimir-fenring}
    - tleilaxu face-dance: {forces: 3}
    - expect:
        emperor: {spice: 7, tanks: 0, dead-leaders: [hasimir-fenring], face-down-leaders: []}
        atreides: {spice: 10, tanks: 10, dead-leaders: []}
        tleilaxu: {spice: 5, reserves: 17, face-dancers: [thufir-hawat, bashar]}
        public: {battle.winner: emperor, board.arrakeen: {emperor: 0, atreides: 0, tleilaxu: 3}}
  the defender wins:
    - emperor plan: {leader: bashar}
    - tleilaxu face-dance: {forces: 2}
    - expect:
        emperor: {spice: 7, tanks: 3, dead-leaders: []}
        atreides: {spice: 10, reserves: 20, tanks: 0, dead-leaders: [thufir-hawat], face-down-leaders: []}
        tleilaxu: {spice: 5, reserves: 18, face-dancers: [hasimir-fenring, bashar]}
        public: {battle.winner: atreides, board.arrakeen: {emperor: 0, atreides: 0, tleilaxu: 2}}
