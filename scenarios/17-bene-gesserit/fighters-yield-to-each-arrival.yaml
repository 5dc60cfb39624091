title: Fighters may yield to Fremen reserves, to a second intruder and to reinforcements, but not to a group passing through
cites:
  - bene-gesserit.advisors.intrusion: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, fremen: 14, harkonnen: 17}
  deal:
    hands: {harkonnen: [hajr, kulon]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {hagga-basin@12: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: hagga-basin@13}
branches:
  Fremen reserves:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: hagga-basin@13}
    - bene-gesserit become-advisors
    - expect:
        public: {board.hagga-basin.bene-gesserit: {advisors: 3}}
  a second intruder:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: hagga-basin@12}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
    - bene-gesserit become-advisors
    - expect:
        public: {board.hagga-basin.bene-gesserit: {advisors: 3}}
  reinforcements:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: hagga-basin@12}
    - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
    - bene-gesserit become-advisors
    - expect:
        public: {board.hagga-basin.bene-gesserit: {advisors: 3}}
  a Hajr move:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: arsunt@11}
    - harkonnen hajr
    - harkonnen move: {forces: 1, from: arsunt@11, to: hagga-basin@12}
    - bene-gesserit become-advisors
    - expect:
        public: {board.hagga-basin.bene-gesserit: {advisors: 3}}
  passing through:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: wind-pass@14}
    - fremen move: {forces: 1, from: wind-pass@14, to: carthag}
    - bene-gesserit become-advisors:
      refused: bene-gesserit.advisors.intrusion
    - expect:
        public: {board.hagga-basin.bene-gesserit: 3}
