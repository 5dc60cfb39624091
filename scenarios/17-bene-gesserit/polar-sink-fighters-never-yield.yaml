title: Advisors who enter the Polar Sink are fighters, and stay so whoever comes
cites:
  - bene-gesserit.advisors.polar-sink
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, bene-gesserit: 14, atreides: 17}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@9}
  - bene-gesserit accompany: imperial-basin@9
branches:
  beside an intruder on foot:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 2, from: arrakeen, to: polar-sink}
    - bene-gesserit become-advisors:
      refused: [bene-gesserit.advisors.polar-sink, bene-gesserit.advisors.intrusion]
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
  beside Fremen reserves:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: polar-sink}
    - bene-gesserit become-advisors:
      refused: [bene-gesserit.advisors.polar-sink, bene-gesserit.advisors.intrusion]
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
  joining them:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: polar-sink}
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: imperial-basin@9, to: polar-sink}
    - expect:
        public: {board.polar-sink: {bene-gesserit: 2, fremen: 2}}
