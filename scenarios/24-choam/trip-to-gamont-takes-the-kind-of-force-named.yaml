title: Trip to Gamont takes the one force that CHOAM names, which must be there
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: advanced
  factions: {fremen: 8, choam: 11, bene-gesserit: 14}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 3, elite: 1}, false-wall-west@16: 4, false-wall-west@17: {elite: 2}}
  - bene-gesserit place: {sietch-tabr: 1}
  - until: mentat
branches:
  an elite beside regulars:
    - choam trip-to-gamont: {faction: fremen, from: sietch-tabr, forces: {elite: 1}}
    - until: {turn: 2}
      applies: [gamont-kind-of-piece]
    - expect:
        public: {board.sietch-tabr.fremen: 3, factions.fremen.reserves: {regular: 10, elite: 1}}
  an elite in another sector of the territory:
    - choam trip-to-gamont: {faction: fremen, from: false-wall-west, forces: {elite: 1}}
    - until: {turn: 2}
    - expect:
        public: {board.false-wall-west.fremen: {regular: 4, elite: 1}}
  a regular:
    - choam trip-to-gamont: {faction: fremen, from: sietch-tabr, forces: 1}
    - until: {turn: 2}
      without: [gamont-kind-of-piece]
    - expect:
        public: {board.sietch-tabr.fremen: {regular: 2, elite: 1}}
  an advisor:
    - choam trip-to-gamont: {faction: bene-gesserit, from: sietch-tabr, forces: {advisors: 1}}
    - until: {turn: 2}
    - expect:
        public: {board.sietch-tabr.bene-gesserit: 0, factions.bene-gesserit.reserves: 20}
  no kind that is absent, and no more than one:
    - choam trip-to-gamont: {faction: fremen, from: false-wall-west@16, forces: {elite: 1}}
      refused: choam.worthless.trip-to-gamont
    - choam trip-to-gamont: {faction: fremen, from: false-wall-west@17, forces: 1}
      refused: choam.worthless.trip-to-gamont
    - choam trip-to-gamont: {faction: fremen, from: sietch-tabr, forces: {advisors: 1}}
      refused: choam.worthless.trip-to-gamont
    - choam trip-to-gamont: {faction: fremen, from: sietch-tabr, no-field: true}
      refused: choam.worthless.trip-to-gamont
    - choam trip-to-gamont: {faction: fremen, from: sietch-tabr, forces: 2}
      refused: choam.worthless.trip-to-gamont
