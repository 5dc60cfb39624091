title: Under alone a hold on advisors whom the storm cut off ends once they are joined to others again
cites:
  - bene-gesserit.advisors.held.ends
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11}
  rulings: {advisors-cut-off-by-storm: alone}
  deal:
    hands: {fremen: [karama]}
    storm: [3]
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 10}
  - bene-gesserit place: {false-wall-west@18: 1}
  - fremen dial: 16
  - bene-gesserit dial: 0
  - fremen karama: {cancel: advisor-flip}
branches:
  the storm moves on and the others leave:
    - until: {turn: 2, phase: shipment, faction: fremen}
    - expect:
        public: {board.false-wall-west.bene-gesserit: {advisors: 1}}
    - fremen move: {forces: 10, from: false-wall-west, to: the-greater-flat}
    - expect:
        public: {board.false-wall-west.bene-gesserit: 1}
  others arrive beyond the storm:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: false-wall-west@16}
    - expect:
        public: {board.false-wall-west.bene-gesserit: {advisors: 1}}
  others arrive beside them and leave:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: false-wall-west@18}
    - fremen move: {forces: 1, from: false-wall-west@18, to: cielago-west@18}
    - expect:
        public: {board.false-wall-west.bene-gesserit: 1}
