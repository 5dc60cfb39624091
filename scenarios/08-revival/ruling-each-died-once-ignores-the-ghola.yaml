title: Under each-died-once revival opens with the fifth death although a leader brought back early lives
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-dead-again: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  rulings: {leader-revival-cycle: each-died-once}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas], emperor: [tleilaxu-ghola]}
steps:
  - until: {turn: 1, phase: shipment, faction: emperor}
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
  - emperor tleilaxu-ghola: {leader: burseg}
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: caid}  # Bashar has never died
    refused: revival.leader-eligibility
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}  # 6 - 1 = 5 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: revival, faction: emperor}
branches:
  revival is open:
    - emperor revive: {leader: caid}
    - expect:
        emperor: {leaders: [burseg, caid], spice: 2}
  fewer deaths still come first:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: burseg}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {turn: 5, phase: revival, faction: emperor}
    - emperor revive: {leader: burseg}
      refused: revival.leader-dead-again
    - emperor revive: {leader: caid}
    - expect:
        emperor: {leaders: [caid], spice: 1}  # 5 - 1 - 3
