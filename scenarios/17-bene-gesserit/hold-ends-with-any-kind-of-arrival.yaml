title: A hold ends when Fremen reserves or a cross-shipment arrive
cites:
  - bene-gesserit.advisors.held.ends
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, guild: 14, bene-gesserit: 17}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: the-great-flat}
  - bene-gesserit accompany: the-great-flat
  - emperor move: {forces: 1, from: the-great-flat, to: funeral-plain}
  - emperor karama: {cancel: advisor-flip}
branches:
  Fremen reserves:
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: the-great-flat}
    - fremen move: {forces: 1, from: the-great-flat, to: sietch-tabr}
    - expect:
        public: {board.the-great-flat.bene-gesserit: 1}
  a cross-shipment:
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 1, from: tueks-sietch, to: the-great-flat}
    - guild move: {forces: 1, from: the-great-flat, to: the-greater-flat}
    - expect:
        public: {board.the-great-flat.bene-gesserit: 1}
