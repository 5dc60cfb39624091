title: The rule for leaders who die again decides a leader's second revival, and not his first
cites:
  - revival.leader-dead-again: rulebook p9
start:
  game: basic
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas]}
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
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}  # 6 - 1 = 5 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, prompt: bid, faction: atreides}
  - atreides bid: 20  # the Emperor has 25 in all
  - until: {turn: 4, phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
    without: [revival.leader-dead-again]
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 5, phase: revival, faction: emperor}
  - emperor revive: {leader: caid}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: caid}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 6, phase: storm}
  - emperor dial: 3
  - atreides dial: 3  # from sector 9 to 15, so that the Emperor stays ahead of the Atreides
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: burseg}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 7, phase: revival, faction: emperor}
  - emperor revive: {leader: captain-aramsham}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: captain-aramsham}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 8, prompt: bid, faction: atreides}
  - atreides bid: 5
  - until: {turn: 8, phase: revival, faction: emperor}
  - emperor revive: {leader: hasimir-fenring}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 9, phase: revival, faction: emperor}
  - emperor revive: {leader: caid}  # all five have now died twice
    applies: [revival.leader-dead-again]
  - expect:
      emperor: {leaders: [caid], spice: 3}  # 25 + 5 - 19 for five leaders - 5 to ship - 3
