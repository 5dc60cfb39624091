title: A held advisor alone on spice leaves it lying, where a flipped one collects
cites:
  - bene-gesserit.advisors.held.no-benefits
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: red-chasm}
  - bene-gesserit accompany: red-chasm
  - emperor move: {forces: 1, from: red-chasm, to: pasty-mesa@7}
branches:
  held:
    - emperor karama: {cancel: advisor-flip}
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 8}
        bene-gesserit: {spice: 5}
  flipped:
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 6}
        bene-gesserit: {spice: 7}
