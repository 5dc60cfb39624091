title: The Tleilaxu may reveal a Face Dancer after losing to a traitor themselves
cites:
  - face-dancers.reveal
  - face-dancers.replace
  - face-dancers.win-stands
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  deal:
    hands: {tleilaxu: [cheap-hero]}
    traitors: {atreides: [master-zaaf], emperor: [cheap-hero]}
    face-dancers: [duncan-idaho, burseg, caid]
steps:
  - until: {phase: shipment, faction: tleilaxu}
branches:
  their leader is the traitor:
    - tleilaxu ship: {forces: 2, to: arrakeen}
    - until: {prompt: fight}
    - tleilaxu fight: {in: arrakeen, against: atreides}
    - tleilaxu plan: {leader: master-zaaf}
    - atreides plan: {leader: duncan-idaho, dial: 3}
    - atreides call-traitor
    - tleilaxu face-dance: {forces: 10}
    - expect:
        atreides: {spice: 13, reserves: 20, dead-leaders: [duncan-idaho]}  # 10 + 3 for the traitor
        tleilaxu: {tanks: 2, dead-leaders: [master-zaaf], battle.winner: atreides, board.arrakeen.tleilaxu: 10}
  their Cheap Hero is the traitor:
    - tleilaxu ship: {forces: 2, to: habbanya-sietch}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: habbanya-sietch}
    - until: {prompt: fight}
    - tleilaxu fight: {in: habbanya-sietch, against: emperor}
    - tleilaxu plan: {leader: cheap-hero}
    - emperor plan: {leader: burseg}
    - emperor call-traitor
    - tleilaxu face-dance: {forces: 3}
    - expect:
        emperor: {spice: 7, board.habbanya-sietch.emperor: 0, dead-leaders: [burseg]}
        tleilaxu: {tanks: 2, battle.winner: emperor, board.habbanya-sietch.tleilaxu: 3}
