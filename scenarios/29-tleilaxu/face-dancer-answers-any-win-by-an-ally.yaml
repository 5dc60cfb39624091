title: A Face Dancer answers a win by the Tleilaxu's ally with a killed leader, a Cheap Hero or a traitor
cites:
  - face-dancers.reveal
  - face-dancers.winner-only
  - cheap-hero-traitor.face-dancer
  - face-dancers.forces-go-home
from: ../openings/tleilaxu-and-atreides-are-allies-beside-emperor-and-guild.yaml
deal:
  hands: {emperor: [crysknife], atreides: [cheap-hero]}
  traitors: {atreides: [burseg]}
  face-dancers: [thufir-hawat, cheap-hero, blin]
steps:
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  its leader is killed:
    - emperor plan: {leader: bashar, weapon: crysknife}
    - atreides plan: {leader: thufir-hawat, dial: 3}
    - tleilaxu face-dance: {forces: 2}
    - expect:
        atreides: {dead-leaders: [thufir-hawat], face-down-leaders: [], board.arrakeen: {atreides: 0, tleilaxu: 2}}
  a Cheap Hero leads:
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: cheap-hero, dial: 3}
    - tleilaxu face-dance: {forces: 2}
    - expect:
        atreides: {dead-leaders: [], board.arrakeen: {atreides: 0, tleilaxu: 2}}
  it calls a traitor:
    - emperor plan: {leader: burseg}
    - atreides plan: {leader: thufir-hawat}
    - atreides call-traitor
    - tleilaxu face-dance: {forces: 10}
    - expect:
        atreides: {dead-leaders: [thufir-hawat], reserves: 20, board.arrakeen.tleilaxu: 10}
  play pauses though they hold no such card:
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: lady-jessica}
    - until: {prompt: face-dance}
    - expect:
        public: {prompt.factions: [tleilaxu], battle.winner: atreides}
