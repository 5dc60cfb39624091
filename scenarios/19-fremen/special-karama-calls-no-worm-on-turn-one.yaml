title: The Fremen cannot call a worm on the first turn
cites:
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {fremen: [karama]}
steps:
  - until: spice-blow
  - fremen special-karama: {worm: basin}
    refused: fremen.special-karama
  - expect:
      fremen: {hand: [karama]}
