title: In a game with the Tleilaxu, the Emperor begins turn 3 with no leader but Bashar
cites:
  - battle.killed-leaders
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}  # 10 - 2 = 8 spice
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}  # 8 - 2 = 6 spice
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: storm}
  - expect:
      emperor: {spice: 6, tanks: 4, leaders: [bashar], dead-leaders: [hasimir-fenring, captain-aramsham, burseg, caid]}
      tleilaxu: {spice: 5}
