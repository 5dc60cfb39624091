title: Under as-elsewhere forces in the Polar Sink are advisors or fighters as they would be in any territory
cites:
  - bene-gesserit.advisors.accompany: rulebook p18
  - bene-gesserit.advisors.intrusion: rulebook p18
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  rulings: {polar-sink-stance: as-elsewhere}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  accompanying a shipment there, until left alone:
    - emperor ship: {forces: 1, to: polar-sink}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink: {emperor: 1, bene-gesserit: {advisors: 1}}}
    - emperor move: {forces: 1, from: polar-sink, to: imperial-basin@10}
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
  later forces join the advisors:
    - emperor ship: {forces: 1, to: polar-sink}
    - bene-gesserit accompany: polar-sink
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: polar-sink
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: polar-sink}
    - expect:
        public: {board.polar-sink.bene-gesserit: {advisors: 3}}
  the free force of a shipment elsewhere is a fighter:
    - emperor ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink: {emperor: 1, bene-gesserit: 1}}
  fighters yield to an intruder:
    - emperor ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: polar-sink
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: polar-sink}
    - bene-gesserit become-advisors
    - expect:
        public: {board.polar-sink.bene-gesserit: {advisors: 1}}
  the free force joins fighters as a fighter:
    - emperor ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: polar-sink
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: polar-sink}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink.bene-gesserit: 2}
  advisors walk in on a rival:
    - emperor ship: {forces: 2, to: imperial-basin@10}
    - emperor move: {forces: 1, from: imperial-basin@10, to: polar-sink}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: imperial-basin@10}
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: imperial-basin@10, to: polar-sink, as: advisors}
    - expect:
        public: {board.polar-sink: {emperor: 1, bene-gesserit: {advisors: 1}}}
