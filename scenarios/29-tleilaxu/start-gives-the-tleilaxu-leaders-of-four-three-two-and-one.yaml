title: Hidar Fen Ajidica is worth 4, Master Zaaf 3, Wykk 2 and Blin 1
cites:
  - tleilaxu.leaders
  - battle.leader-bounty
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
branches:
  hidar fen ajidica:
    - tleilaxu plan: {leader: hidar-fen-ajidica}
    - expect:
        atreides: {spice: 14, factions.tleilaxu.dead-leaders: [hidar-fen-ajidica]}
  master zaaf:
    - tleilaxu plan: {leader: master-zaaf}
    - expect:
        atreides: {spice: 13, factions.tleilaxu.dead-leaders: [master-zaaf]}
  wykk:
    - tleilaxu plan: {leader: wykk}
    - expect:
        atreides: {spice: 12, factions.tleilaxu.dead-leaders: [wykk]}
  blin:
    - tleilaxu plan: {leader: blin}
    - expect:
        atreides: {spice: 11, factions.tleilaxu.dead-leaders: [blin]}
