title: A battle from which the Tleilaxu draw all their forces is not fought, and one in which they leave a force is
cites:
  - face-dancers.later-battles
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14, harkonnen: 17}
  deal:
    face-dancers: [thufir-hawat, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
branches:
  all three:
    - tleilaxu face-dance: {from: {carthag: 3}}
    - expect:
        public: {phase: collection, board.carthag: {harkonnen: 10, tleilaxu: 0}}
  two of the three:
    - tleilaxu face-dance: {from: {carthag: 2}}
    - expect:
        public: {prompt: {name: fight, factions: [tleilaxu]}, board.carthag: {harkonnen: 10, tleilaxu: 1}}
