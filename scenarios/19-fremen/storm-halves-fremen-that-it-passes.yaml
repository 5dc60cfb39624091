title: The storm takes half of the Fremen that it passes over, and all of their ally
cites:
  - fremen.storm-losses: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [weather-control]}
    storm: [1, 3]
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: storm
  - fremen dial: 11
  - guild dial: 0
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: fremen}
branches:
  passed over:
    - fremen ship: {forces: 7, to: the-great-flat}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: funeral-plain}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {storm: 16, board.the-great-flat.fremen: 3, board.funeral-plain.emperor: 0, factions.fremen.tanks: 4}
  by Weather Control:
    - fremen ship: {forces: 2, to: the-great-flat}
    - until: {turn: 3, phase: storm}
    - guild weather-control: 10
    - until: spice-blow
    - expect:
        public: {board.the-great-flat.fremen: 1, board.sietch-tabr.fremen: 10}
  Fedaykin alone:
    - fremen ship: {forces: {elite: 3}, to: the-great-flat}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.fremen: {elite: 1}, factions.fremen.tanks: {elite: 2}}
  two sectors of one territory:
    - fremen ship: {forces: 6, to: wind-pass@15}
    - fremen move: {forces: 2, from: wind-pass@15, to: wind-pass@16}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {board.wind-pass@15.fremen: 2, board.wind-pass@16.fremen: 1}
  on rock:
    - fremen ship: {forces: 6, to: false-wall-west@16}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {board.false-wall-west.fremen: 6, factions.fremen.tanks: 0}
