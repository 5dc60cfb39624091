title: The Emperor's leaders have their printed strengths
cites:
  - emperor.leaders
  - battle.leader-bounty
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [lasgun]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: battle
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
branches:
  Hasimir Fenring:
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        harkonnen: {spice: 16}
  Captain Aramsham:
    - emperor plan: {leader: captain-aramsham}
    - expect:
        harkonnen: {spice: 15}
  Caid:
    - emperor plan: {leader: caid}
    - expect:
        harkonnen: {spice: 13}
  Burseg:
    - emperor plan: {leader: burseg}
    - expect:
        harkonnen: {spice: 13}
  Bashar:
    - emperor plan: {leader: bashar}
    - expect:
        harkonnen: {spice: 12}
