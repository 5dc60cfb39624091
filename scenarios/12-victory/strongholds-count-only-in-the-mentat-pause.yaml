title: A third stronghold held after shipping counts only if it is still held after the battles
cites:
  - victory.timing: rulebook p11
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: emperor}
  - atreides plan: {leader: thufir-hawat}
branches:
  it is lost:
    - emperor plan: {leader: hasimir-fenring}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {turn: 2, board.carthag.atreides: 0}
  it is held:
    - emperor plan: {leader: bashar}
    - until: game-over
    - expect:
        public: {turn: 1, winners: [atreides]}
