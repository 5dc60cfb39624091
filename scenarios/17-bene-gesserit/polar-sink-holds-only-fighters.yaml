title: In the Polar Sink their forces are fighters, however they come and whoever joins them
cites:
  - bene-gesserit.advisors.polar-sink
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  accompanying a shipment there:
    - emperor ship: {forces: 1, to: polar-sink}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink: {emperor: 1, bene-gesserit: 1}}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: polar-sink}
    - bene-gesserit become-advisors:
      refused: [bene-gesserit.advisors.polar-sink, bene-gesserit.advisors.intrusion]
  advisors walking in on a rival:
    - emperor ship: {forces: 2, to: imperial-basin@10}
    - bene-gesserit accompany: imperial-basin@10
    - emperor move: {forces: 1, from: imperial-basin@10, to: polar-sink}
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: imperial-basin@10, to: polar-sink, as: advisors}
      refused: bene-gesserit.advisors.polar-sink
    - bene-gesserit move: {forces: 1, from: imperial-basin@10, to: polar-sink}
    - expect:
        public: {board.polar-sink: {emperor: 1, bene-gesserit: 1}}
