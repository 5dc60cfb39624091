title: Zoal matches a strong leader or a weak one, so the dials decide and the aggressor wins a tie
cites:
  - tleilaxu.zoal.strength
start:
  game: [basic, advanced]
  factions: {emperor: 8, tleilaxu: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  as aggressor he ties with a 6:
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: tleilaxu}
    - tleilaxu fight: {in: carthag, against: harkonnen}
    - tleilaxu plan: {leader: zoal}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: tleilaxu}
  he does not copy the dial of a 1:
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: tleilaxu}
    - tleilaxu fight: {in: carthag, against: harkonnen}
    - tleilaxu plan: {leader: zoal}
    - harkonnen plan: {leader: umman-kudu, dial: 1}
    - expect:
        public: {battle.winner: harkonnen}
  as defender he loses the tie with a 2:
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: tleilaxu}
    - emperor plan: {leader: bashar}
    - tleilaxu plan: {leader: zoal}
    - expect:
        public: {battle.winner: emperor}
  as defender he beats a 6 by his dial:
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: tleilaxu}
    - emperor plan: {leader: hasimir-fenring}
    - tleilaxu plan: {leader: zoal, dial: 1}
    - expect:
        public: {battle.winner: tleilaxu}
