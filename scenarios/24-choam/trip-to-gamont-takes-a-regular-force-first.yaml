title: Trip to Gamont on a whole territory sends home a regular force before an elite one
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: advanced
  factions: [fremen, choam]
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: {elite: 2}, false-wall-west@17: 8}
  - until: mentat
  - choam trip-to-gamont: {faction: fremen, from: false-wall-west}
  - until: {turn: 2}
  - expect:
      public: {board.false-wall-west.fremen: {regular: 7, elite: 2}}
