title: After a battle across sectors the winner goes home from all of them, and the Tleilaxu name the one where they land
cites:
  - face-dancers.replace
  - face-dancers.forces-go-home
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [thufir-hawat, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@11}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: imperial-basin@9}
  - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@10}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: imperial-basin, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
branches:
  a sector of the winner's:
    - tleilaxu face-dance: {forces: 3, to: imperial-basin@9}
    - expect:
        public:
          board: {imperial-basin@9.tleilaxu: 3, imperial-basin.atreides: 0, arrakeen.atreides: 8}
          factions.atreides.reserves: 12
  the loser's sector:
    - tleilaxu face-dance: {forces: 3, to: imperial-basin@11}
    - expect:
        public: {board: {imperial-basin@11.tleilaxu: 3, imperial-basin.atreides: 0}}
  no sector named:
    - tleilaxu face-dance: {forces: 3}
      refused: face-dancers.replace
  another territory:
    - tleilaxu face-dance: {forces: 3, to: carthag}
      refused: face-dancers.replace
