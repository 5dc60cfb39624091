title: The Cheap Hero Face Dancer answers a winning hero that was killed or has no force left, on either side of the battle
cites:
  - cheap-hero-traitor.face-dancer
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, tleilaxu: 14}
  deal:
    hands: {emperor: [crysknife], fremen: [cheap-hero], tleilaxu: [chaumas]}
    face-dancers: [cheap-hero, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  a defender's hero is killed:
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {prompt: fight}
    - emperor fight: {in: sietch-tabr, against: fremen}
    - emperor plan: {leader: bashar, weapon: crysknife}
    - fremen plan: {leader: cheap-hero, dial: 3}
    - tleilaxu face-dance: {forces: 7}
    - expect:
        fremen: {dead-leaders: [], tanks: 3, board.sietch-tabr: {fremen: 0, tleilaxu: 7}}
  an aggressor's hero is killed:
    - emperor done
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 1, to: sietch-tabr}
    - until: {prompt: fight}
    - fremen fight: {in: sietch-tabr, against: tleilaxu}
    - fremen plan: {leader: cheap-hero, dial: 3}
    - tleilaxu plan: {leader: blin, weapon: chaumas}
    - tleilaxu face-dance: {forces: 7}
    - expect:
        fremen: {dead-leaders: [], tanks: 3, board.sietch-tabr: {fremen: 0, tleilaxu: 7}}
  no force is left:
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {prompt: fight}
    - emperor fight: {in: sietch-tabr, against: fremen}
    - emperor plan: {leader: bashar}
    - fremen plan: {leader: cheap-hero, dial: 10}
    - tleilaxu face-dance
    - expect:
        public: {factions.tleilaxu.revealed-face-dancers: [cheap-hero], factions.fremen.dead-leaders: []}
