title: The Advanced game blows first to pile A and then to pile B
cites:
  - spice-blow.double: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
  deal:
    spice: [hagga-basin, red-chasm, old-gap, the-great-flat]
steps:
  - until: charity
  - expect:
      public:
        board.hagga-basin.spice: 6
        board.red-chasm.spice: 8
        board.old-gap.spice: 0
        discards: {spice-a: hagga-basin, spice-b: red-chasm}
  - until: {turn: 2, phase: charity}
  - expect:
      public:
        board.old-gap.spice: 6
        board.the-great-flat.spice: 10
        discards: {spice-a: old-gap, spice-b: the-great-flat, spice-cards: [hagga-basin, red-chasm, old-gap, the-great-flat]}
