title: A stronghold with one faction and advisors is open to Fremen reserves, a cross-shipment and a move
cites:
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {guild: 8, fremen: 11, emperor: 14, bene-gesserit: 17}
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
branches:
  Fremen reserves and a cross-shipment:
    - bene-gesserit place: {sietch-tabr: 1}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, from: tueks-sietch, to: sietch-tabr}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr: {guild: 1, fremen: 12, bene-gesserit: {advisors: 1}}}
  Fremen on foot:
    - bene-gesserit place: {tueks-sietch: 1}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: polar-sink}
    - fremen move: {forces: 2, from: polar-sink, to: false-wall-south@5}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen move: {forces: 2, from: false-wall-south@5, to: tueks-sietch}
    - expect:
        public: {board.tueks-sietch: {guild: 5, fremen: 2, bene-gesserit: {advisors: 1}}}
  two others still fill it:
    - bene-gesserit place: {sietch-tabr: 1}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
      refused: shipment.stronghold-limit
