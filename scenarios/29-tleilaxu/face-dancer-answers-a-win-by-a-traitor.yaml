title: A faction that wins by a traitor can lose its leader to a Face Dancer, and all its forces go home, dialed or not
cites:
  - face-dancers.reveal
  - face-dancers.forces-go-home
  - face-dancers.replace
  - face-dancers.win-stands
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    traitors: {atreides: [hasimir-fenring]}
    face-dancers: [duncan-idaho, burseg, caid]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: duncan-idaho, dial: 3}
  - atreides call-traitor
  - tleilaxu face-dance: {forces: 10}
  - expect:
      atreides: {spice: 16, reserves: 20, tanks: 0, dead-leaders: [duncan-idaho]}  # 10 + 6 for the traitor
      emperor: {tanks: 2, dead-leaders: [hasimir-fenring]}
      public: {battle.winner: atreides, board.arrakeen.tleilaxu: 10}
