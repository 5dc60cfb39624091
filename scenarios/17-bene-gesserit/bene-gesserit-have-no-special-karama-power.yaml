title: The Bene Gesserit are refused a special Karama power because they have none, a rival because it is not its own
cites:
  - bene-gesserit.worthless-as-karama: rulebook p18
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, fremen: 14}
  deal:
    hands: {bene-gesserit: [karama], emperor: [karama]}
steps:
  - until: {turn: 2, phase: spice-blow}
  - bene-gesserit special-karama: {worm: basin}
    refused: bene-gesserit.worthless-as-karama
  - emperor special-karama: {worm: basin}
    refused: karama.special
    without: [bene-gesserit.worthless-as-karama]
