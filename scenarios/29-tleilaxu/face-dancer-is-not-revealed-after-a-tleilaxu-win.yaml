title: When the Tleilaxu win they reveal no Face Dancer, though they hold both leaders
cites:
  - face-dancers.winner-only
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  deal:
    face-dancers: [hidar-fen-ajidica, duncan-idaho, caid]
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: hidar-fen-ajidica}
  - atreides plan: {leader: duncan-idaho}
  - tleilaxu face-dance:
    refused: face-dancers.winner-only
  - expect:
      public: {battle.winner: tleilaxu, factions.tleilaxu.revealed-face-dancers: []}
