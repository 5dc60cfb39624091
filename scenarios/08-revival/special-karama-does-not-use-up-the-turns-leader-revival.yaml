title: A leader that the Emperor's special Karama brings back is not the one leader that may be revived in that turn
cites:
  - revival.leader-one-per-turn: rulebook p9
  - emperor.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 14, harkonnen: 17}
  deal:
    hands: {emperor: [karama], harkonnen: [chaumas]}
steps:
  - until: {turn: 1, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: hasimir-fenring}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: burseg}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 4, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 5, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 6, phase: revival, faction: emperor}
branches:
  the karama first:
    - emperor special-karama: {leader: hasimir-fenring}
    - emperor revive: {leader: caid}
    - expect:
        emperor: {leaders: [hasimir-fenring, caid], spice: 2}  # 10 - 5 to ship - 3
    - emperor revive: {leader: bashar}
      refused: revival.leader-one-per-turn
  the karama second:
    - emperor revive: {leader: caid}
    - emperor special-karama: {leader: hasimir-fenring}
    - expect:
        emperor: {leaders: [hasimir-fenring, caid], spice: 2}
