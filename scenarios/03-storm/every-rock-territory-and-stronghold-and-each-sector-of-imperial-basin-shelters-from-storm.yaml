title: Every rock territory and stronghold, and each sector of the Imperial Basin, shelters from the storm
cites:
  - storm.shelter: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, bene-gesserit: 11}
steps:
  - until: storm
  - bene-gesserit dial: 0
branches:
  Arrakeen:
    - emperor dial: 8
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.arrakeen.emperor: 2}
        emperor: {tanks: 0}
  Carthag:
    - emperor dial: 9
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.carthag.emperor: 2}
        emperor: {tanks: 0}
  False Wall East:
    - emperor dial: 7
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-east@9}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.false-wall-east.emperor: 2}
        emperor: {tanks: 0}
  False Wall South:
    - emperor dial: 3
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-south@5}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.false-wall-south.emperor: 2}
        emperor: {tanks: 0}
  False Wall West:
    - emperor dial: 16
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@18}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.false-wall-west.emperor: 2}
        emperor: {tanks: 0}
  Habbanya Sietch:
    - emperor dial: 15
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: habbanya-sietch}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.habbanya-sietch.emperor: 2}
        emperor: {tanks: 0}
  Imperial Basin in sector 9:
    - emperor dial: 7
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: imperial-basin@9}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.imperial-basin.emperor: 2}
        emperor: {tanks: 0}
  Imperial Basin in sector 10:
    - emperor dial: 8
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: imperial-basin@10}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.imperial-basin.emperor: 2}
        emperor: {tanks: 0}
  Imperial Basin in sector 11:
    - emperor dial: 9
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: imperial-basin@11}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.imperial-basin.emperor: 2}
        emperor: {tanks: 0}
  Pasty Mesa:
    - emperor dial: 6
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: pasty-mesa@8}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.pasty-mesa.emperor: 2}
        emperor: {tanks: 0}
  Plastic Basin:
    - emperor dial: 12
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: plastic-basin@14}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.plastic-basin.emperor: 2}
        emperor: {tanks: 0}
  Rim Wall West:
    - emperor dial: 7
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: rim-wall-west}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.rim-wall-west.emperor: 2}
        emperor: {tanks: 0}
  Shield Wall:
    - emperor dial: 7
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: shield-wall@9}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.shield-wall.emperor: 2}
        emperor: {tanks: 0}
  Sietch Tabr:
    - emperor dial: 12
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.sietch-tabr.emperor: 2}
        emperor: {tanks: 0}
  Tuek's Sietch:
    - emperor dial: 3
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.tueks-sietch.emperor: 2}
        emperor: {tanks: 0}
