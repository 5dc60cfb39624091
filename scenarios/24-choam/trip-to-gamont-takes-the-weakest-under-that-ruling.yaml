title: Under the ruling weakest-first Trip to Gamont takes an elite only where no regular force is
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: advanced
  factions: {fremen: 8, choam: 11}
  rulings: {gamont-kind-of-piece: weakest-first}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 7, elite: 1}, false-wall-west@17: {elite: 2}}
  - until: mentat
  - choam trip-to-gamont: {faction: fremen, from: sietch-tabr, forces: {elite: 1}}
    refused: choam.worthless.trip-to-gamont
    applies: [gamont-kind-of-piece]
  - choam trip-to-gamont: {faction: fremen, from: false-wall-west, forces: {elite: 1}}
  - until: {turn: 2}
  - expect:
      public: {board.false-wall-west.fremen: {elite: 1}}
