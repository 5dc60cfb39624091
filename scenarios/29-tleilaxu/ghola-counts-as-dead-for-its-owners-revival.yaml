title: A faction whose leaders are all dead, captives or gholas may revive its dead ones, and a dead ghola waits for the rest
cites:
  - tleilaxu.gholas.death
  - tleilaxu.gholas.owner
start:
  game: advanced
  factions: {tleilaxu: 8, emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {tleilaxu: [chaumas], emperor: [maula-pistol], atreides: [crysknife], harkonnen: [gom-jabbar]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}  # 10 - 2 = 8 spice
  - emperor move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: imperial-basin, against: emperor}
  - tleilaxu plan: {leader: blin, weapon: chaumas}
  - emperor plan: {leader: captain-aramsham, weapon: maula-pistol}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: captain-aramsham}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}  # 8 - 2 = 6 spice
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: gom-jabbar}
branches:
  three dead, a ghola and one alive:
    - until: {turn: 3, phase: revival, faction: emperor}
    - emperor revive: {leader: burseg}
      refused: revival.leader-eligibility
  three dead, a ghola and a captive:
    - harkonnen capture
    - harkonnen captive: keep
    - until: {turn: 3, phase: revival, faction: emperor}
    - emperor revive: {leader: burseg}
    - expect: {emperor: {spice: 3, leaders: [burseg]}}
  four dead and a ghola:
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}  # 6 - 1 = 5 spice
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {turn: 4, phase: revival, faction: emperor}
    - emperor revive: {leader: burseg}
    - expect: {emperor: {spice: 2, leaders: [burseg]}}
  the ghola dies too:
    - until: {turn: 3, phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}  # 6 - 1 = 5 spice
    - until: {phase: battle, faction: tleilaxu}
    - tleilaxu fight: {in: carthag, against: harkonnen}
    - tleilaxu plan: {leader: captain-aramsham}
    - harkonnen plan: {leader: feyd-rautha, weapon: gom-jabbar}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {turn: 4, phase: revival, faction: emperor}
    - emperor revive: {leader: captain-aramsham}
      refused: revival.leader-dead-again
    - emperor revive: {leader: burseg}
    - expect: {emperor: {leaders: [burseg], face-down-leaders: [captain-aramsham]}}
