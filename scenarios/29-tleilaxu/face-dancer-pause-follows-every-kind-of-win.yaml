title: Play pauses for the Tleilaxu however another faction won with a leader or Cheap Hero, and whatever it has left
cites:
  - face-dancers.winner-only
  - face-dancers.reveal
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, tleilaxu: 14}
  deal:
    hands: {fremen: [cheap-hero], emperor: [crysknife]}
    traitors: {fremen: [burseg]}
    face-dancers: [jamis, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - fremen fight: {in: sietch-tabr, against: emperor}
branches:
  no force is left:
    - fremen plan: {leader: stilgar, dial: 10}
    - emperor plan: {leader: bashar}
    - until: {prompt: face-dance}
    - expect:
        public: {prompt.factions: [tleilaxu], battle.winner: fremen, board.sietch-tabr.fremen: 0}
  the leader is killed:
    - fremen plan: {leader: stilgar, dial: 3}
    - emperor plan: {leader: bashar, weapon: crysknife}
    - until: {prompt: face-dance}
    - expect:
        public: {prompt.factions: [tleilaxu], battle.winner: fremen}
  the Cheap Hero is killed:
    - fremen plan: {leader: cheap-hero, dial: 3}
    - emperor plan: {leader: bashar, weapon: crysknife}
    - until: {prompt: face-dance}
    - expect:
        public: {prompt.factions: [tleilaxu], battle.winner: fremen}
  a traitor wins it:
    - fremen plan: {leader: stilgar}
    - emperor plan: {leader: burseg}
    - fremen call-traitor
    - until: {prompt: face-dance}
    - expect:
        public: {prompt.factions: [tleilaxu], battle.winner: fremen}
  neither leader nor force is left, and the card is revealed:
    - fremen plan: {leader: jamis, dial: 10}
    - emperor plan: {leader: bashar, weapon: crysknife}
    - tleilaxu face-dance
    - expect:
        public: {factions.tleilaxu.revealed-face-dancers: [jamis], factions.fremen.tanks: 10}
        fremen: {dead-leaders: [jamis], face-down-leaders: []}
