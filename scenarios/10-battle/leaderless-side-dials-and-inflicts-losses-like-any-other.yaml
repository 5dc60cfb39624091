title: A side with no leader may dial from 0 to all of its forces, and whichever side wins loses what it dialed
cites:
  - battle.dial: rulebook p10
  - battle.winner-forces: rulebook p11
  - battle.loser-forces: rulebook p11
  - battle.tie
start:
  game: basic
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
  - emperor ship: {forces: 5, to: sietch-tabr}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: sietch-tabr}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: sietch-tabr, against: harkonnen}
branches:
  it dials nothing and loses:
    - emperor plan: {dial: 0}
    - harkonnen plan: {leader: umman-kudu, dial: 3}
    - expect:
        public: {battle.winner: harkonnen, board.sietch-tabr: {emperor: 0, harkonnen: 1}, factions.harkonnen.tanks: 3}
  it dials everything and wins:
    - emperor plan: {dial: 6}
      refused: battle.dial
    - emperor plan: {dial: 5}
    - harkonnen plan: {leader: umman-kudu, dial: 3}
    - expect:
        public: {battle.winner: emperor, board.sietch-tabr: {emperor: 0, harkonnen: 0}}
  it ties as the aggressor:
    - emperor plan: {dial: 2}
    - harkonnen plan: {leader: umman-kudu, dial: 1}
    - expect:
        public: {battle.winner: emperor, board.sietch-tabr: {emperor: 3, harkonnen: 0}}
