title: A Karama cannot stop the Inflation token from being flipped
cites:
  - choam.karama.inflation: choam-richese p12
start:
  game: advanced
  factions: {fremen: 8, choam: 11, atreides: 14}
  deal:
    hands: {choam: [kulon], atreides: [karama], fremen: [lasgun]}
steps:
  - until: mentat
  - choam inflation: double
  - until: {turn: 2, phase: mentat}
  - atreides karama: {cancel: choam-inflation}
    refused: choam.karama.inflation
