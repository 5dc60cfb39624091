title: A stronghold won in battle counts only if a force is left in it
cites:
  - victory.solo: rulebook p11
  - victory.timing: rulebook p11
start:
  game: basic
  factions: {atreides: 14, emperor: 17, guild: 2}
steps:
  - until: storm
  - emperor dial: 9
  - guild dial: 0
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {turn: 2, prompt: dial}
  - emperor dial: 1
  - guild dial: 1
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: sietch-tabr}
  - until: {prompt: fight}
  - atreides fight: {in: sietch-tabr, against: emperor}
  - emperor plan: {leader: bashar}
branches:
  one force is left:
    - atreides plan: {leader: thufir-hawat, dial: 1}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides]}
  the winner has dialed every force:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - until: {turn: 3, phase: storm}
    - expect:
        public: {winners: [], board.sietch-tabr.atreides: 0}
