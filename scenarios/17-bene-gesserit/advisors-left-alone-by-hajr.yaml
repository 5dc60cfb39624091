title: Advisors left alone by a Hajr move become fighters unless a Karama holds them
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
  - bene-gesserit.advisors.alone.cancellable: revised-2.3 p15
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, bene-gesserit: 14}
  deal:
    hands: {fremen: [hajr], emperor: [karama]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {sietch-tabr: 1}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 4, from: sietch-tabr, to: the-great-flat}
  - fremen hajr
  - fremen move: {forces: 6, from: sietch-tabr, to: funeral-plain}
branches:
  unopposed:
    - expect:
        public: {board.sietch-tabr.bene-gesserit: 1}
  held by a third faction:
    - emperor karama: {cancel: advisor-flip}
    - until: {turn: 2, phase: mentat}
    - expect:
        public: {board.sietch-tabr.bene-gesserit: {advisors: 1}, board.funeral-plain.fremen: 6}
