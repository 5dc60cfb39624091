title: The Tleilaxu cannot call a Face Dancer as a traitor in their own battle, but may reveal it once they have lost
cites:
  - tleilaxu.no-traitors
  - face-dancers.reveal
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  deal:
    face-dancers: [thufir-hawat, bashar, caid]
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: blin}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu call-traitor:
    refused: tleilaxu.no-traitors
  - tleilaxu face-dance: {forces: 4}
  - expect:
      tleilaxu: {spice: 3, tanks: 2, reserves: 14}
      public:
        battle: {winner: atreides, traitors: []}
        board.arrakeen: {atreides: 0, tleilaxu: 4}
