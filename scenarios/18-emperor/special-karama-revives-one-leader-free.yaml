title: The special Karama revives one leader free, whether or not leader revival is open, and beside the turn's own
cites:
  - emperor.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas], emperor: [karama]}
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
branches:
  while Bashar lives:
    - until: {phase: revival, faction: emperor}
    - emperor special-karama: {leader: hasimir-fenring}
    - expect:
        emperor: {spice: 6, leaders: [bashar, hasimir-fenring], hand: []}
  beside a paid leader:
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}  # 6 - 1 = 5 spice
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {turn: 4, phase: revival, faction: emperor}
    - emperor special-karama: {leader: hasimir-fenring}
    - emperor revive: {leader: caid}
    - expect:
        emperor: {spice: 2, leaders: [hasimir-fenring, caid]}
