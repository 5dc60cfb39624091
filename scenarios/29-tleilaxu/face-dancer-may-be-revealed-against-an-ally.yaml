title: The Tleilaxu may reveal their ally's winning leader and take its place, or that of a winner who has destroyed their ally
cites:
  - face-dancers.reveal
  - face-dancers.not-with-ally
from: ../openings/tleilaxu-and-atreides-are-allies-beside-emperor-and-guild.yaml
deal:
  face-dancers: [thufir-hawat, hasimir-fenring, blin]
steps:
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: thufir-hawat}
branches:
  the ally wins:
    - emperor plan: {leader: bashar}
    - expect:
        atreides: {factions.tleilaxu.face-dancers: hidden}
    - tleilaxu face-dance: {forces: 10}
    - expect:
        atreides: {dead-leaders: [thufir-hawat], reserves: 20, ally: tleilaxu, board.arrakeen: {atreides: 0, tleilaxu: 10}}
  the ally loses:
    - emperor plan: {leader: hasimir-fenring}
    - tleilaxu face-dance: {forces: 2}
    - expect:
        public: {board.arrakeen: {emperor: 0, atreides: 0, tleilaxu: 2}}
