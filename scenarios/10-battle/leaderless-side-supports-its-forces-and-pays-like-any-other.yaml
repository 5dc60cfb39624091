title: A side with no leader may support its forces, and both sides pay and lose by their dials as usual
cites:
  - battle.advanced.spice-paid: rulebook p13
  - battle.advanced.winner-losses: rulebook p13
  - battle.advanced.strength: rulebook p13
start:
  game: advanced
  factions: {emperor: 14, harkonnen: 17}
  deal:
    hands: {harkonnen: [chaumas]}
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
  - until: {turn: 6, phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: sietch-tabr}  # 10 - 5 - 3 = 2 spice
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: sietch-tabr}  # 10 + 19 for leaders + 10 from Carthag - 4 = 35
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: sietch-tabr, against: harkonnen}
  - emperor plan: {dial: 2, spice: 2}
branches:
  it loses:
    - harkonnen plan: {leader: umman-kudu, dial: 1.5, spice: 1}
    - expect:
        public: {battle.winner: harkonnen, board.sietch-tabr: {emperor: 0, harkonnen: 2}}
        emperor: {spice: 0}
        harkonnen: {spice: 34}
  it wins:
    - harkonnen plan: {leader: umman-kudu, dial: 0.5}
    - expect:
        public: {battle.winner: emperor, board.sietch-tabr: {emperor: 1, harkonnen: 0}}
        emperor: {spice: 0}
        harkonnen: {spice: 35}
