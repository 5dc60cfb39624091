title: As a Face Dancer the Cheap Hero card answers any faction's win with a hero, and no leader dies
cites:
  - cheap-hero-traitor.face-dancer
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {emperor: [cheap-hero], atreides: [cheap-hero]}
    face-dancers: [cheap-hero, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: cheap-hero}
branches:
  the emperor's:
    - atreides plan: {leader: cheap-hero}
    - tleilaxu face-dance: {forces: 3}
    - expect:
        emperor: {dead-leaders: [], hand: [], tanks: 0, spice: 7}
        tleilaxu: {face-dancers: [wykk, blin], spice: 5}
        public: {board.arrakeen: {emperor: 0, tleilaxu: 3}, factions.tleilaxu.revealed-face-dancers: [cheap-hero]}
  the atreides':
    - atreides plan: {leader: cheap-hero, dial: 1}
    - tleilaxu face-dance: {forces: 3}
    - expect:
        atreides: {dead-leaders: [], battle.winner: atreides, board.arrakeen: {atreides: 0, tleilaxu: 3}}
  not a hero that lost to a leader:
    - atreides plan: {leader: duncan-idaho}
    - tleilaxu face-dance:
      refused: [cheap-hero-traitor.face-dancer, face-dancers.reveal, face-dancers.winner-only]
