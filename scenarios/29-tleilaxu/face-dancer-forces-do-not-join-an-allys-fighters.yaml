title: Where their ally still has fighters the Tleilaxu may reveal a Face Dancer, but bring no forces
cites:
  - face-dancers.not-with-ally
from: ../openings/tleilaxu-and-atreides-are-allies-beside-emperor-and-guild.yaml
deal:
  face-dancers: [hasimir-fenring, wykk, blin]
steps:
  - emperor ship: {forces: 2, to: pasty-mesa@7}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: pasty-mesa@7}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: pasty-mesa@8}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: pasty-mesa, against: guild}
  - emperor plan: {leader: hasimir-fenring}
  - guild plan: {leader: guild-rep}
branches:
  not from reserves, even to another sector:
    - tleilaxu face-dance: {forces: 1, to: pasty-mesa@7}
      refused: face-dancers.not-with-ally
  not from the board:
    - tleilaxu face-dance: {from: {carthag: 1}, to: pasty-mesa@7}
      refused: face-dancers.not-with-ally
  the reveal alone:
    - tleilaxu face-dance
    - expect:
        public:
          phase: collection
          board.pasty-mesa: {emperor: 0, atreides: 1, tleilaxu: 0}
          factions.emperor.dead-leaders: [hasimir-fenring]
