title: A group on foot crosses one border from the Polar Sink, a sietch, rock or sand
cites:
  - movement.on-foot: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, bene-gesserit: 11}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  the Polar Sink:
    - emperor ship: {forces: 2, to: polar-sink}
    - emperor move: {forces: 2, from: polar-sink, to: the-great-flat}
      refused: movement.on-foot
    - emperor move: {forces: 2, from: polar-sink, to: wind-pass@15}
    - expect:
        public: {board.wind-pass@15.emperor: 2}
  Sietch Tabr:
    - emperor ship: {forces: 2, to: sietch-tabr}
    - emperor move: {forces: 2, from: sietch-tabr, to: the-great-flat}
      refused: movement.on-foot
    - emperor move: {forces: 2, from: sietch-tabr, to: plastic-basin@12}
    - expect:
        public: {board.plastic-basin@12.emperor: 2}
  Habbanya Sietch:
    - emperor ship: {forces: 2, to: habbanya-sietch}
    - emperor move: {forces: 2, from: habbanya-sietch, to: false-wall-west@17}
      refused: movement.on-foot
    - emperor move: {forces: 2, from: habbanya-sietch, to: habbanya-ridge-flat@18}
    - expect:
        public: {board.habbanya-ridge-flat@18.emperor: 2}
  rock:
    - emperor ship: {forces: 2, to: false-wall-east@9}
    - emperor move: {forces: 2, from: false-wall-east@9, to: wind-pass@15}
      refused: movement.on-foot
    - emperor move: {forces: 2, from: false-wall-east@9, to: polar-sink}
    - expect:
        public: {board.polar-sink.emperor: 2}
  sand beside a city:
    - emperor ship: {forces: 2, to: imperial-basin@9}
    - emperor move: {forces: 2, from: imperial-basin@9, to: hagga-basin@12}
      refused: movement.on-foot
    - emperor move: {forces: 2, from: imperial-basin@9, to: carthag}
    - expect:
        public: {board.carthag.emperor: 2}
  the Bene Gesserit:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: polar-sink, to: the-great-flat}
      refused: movement.on-foot
    - bene-gesserit move: {forces: 1, from: polar-sink, to: wind-pass@15}
    - expect:
        public: {board.wind-pass.bene-gesserit: 1}
