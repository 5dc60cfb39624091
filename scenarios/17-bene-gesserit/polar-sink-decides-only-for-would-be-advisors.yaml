title: The Polar Sink makes fighters of those who would be advisors elsewhere, which is in doubt only beside a rival
cites:
  - bene-gesserit.advisors.polar-sink
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
steps:
  - until: forces
  - bene-gesserit place: {imperial-basin@10: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  the free force joins a rival:
    - emperor ship: {forces: 1, to: polar-sink}
    - bene-gesserit accompany: polar-sink
    - until: {phase: shipment, faction: emperor}
      applies: [bene-gesserit.advisors.polar-sink, polar-sink-stance]
    - expect:
        public: {board.polar-sink: {emperor: 1, bene-gesserit: 1}}
  the free force is alone there:
    - emperor ship: {forces: 1, to: basin}
    - bene-gesserit accompany: polar-sink
    - until: {phase: shipment, faction: emperor}
      without: [bene-gesserit.advisors.polar-sink, polar-sink-stance]
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
  an advisor walks in:
    - emperor ship: {forces: 1, to: imperial-basin@10}
    - bene-gesserit become-advisors
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: imperial-basin@10, to: polar-sink}
      applies: [bene-gesserit.advisors.polar-sink]
      without: [polar-sink-stance]
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
  a fighter walks in on a rival:
    - emperor ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: imperial-basin@10, to: polar-sink}
      without: [bene-gesserit.advisors.polar-sink, polar-sink-stance]
    - expect:
        public: {board.polar-sink: {emperor: 1, bene-gesserit: 1}}
