title: A spent special power stays spent on later turns, though the faction holds another Karama
cites:
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    hands: {fremen: [karama]}
    treachery: [karama]
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {turn: 2, phase: spice-blow}
  - fremen special-karama: {worm: old-gap}
  - until: {prompt: nexus}
  - until: {turn: 3, phase: spice-blow}
  - fremen special-karama: {worm: old-gap}
    refused: karama.special
