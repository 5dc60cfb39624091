title: Nobody uses another faction's special power, and the Bene Gesserit have none
cites:
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, fremen: 14}
  deal:
    hands: {bene-gesserit: [karama], emperor: [karama]}
steps:
  - until: {turn: 2, phase: spice-blow}
  - bene-gesserit special-karama: {worm: basin}
    refused: [karama.special, bene-gesserit.worthless-as-karama, fremen.special-karama]
  - emperor special-karama: {worm: basin}
    refused: [karama.special, fremen.special-karama]
