title: The Basic game turns up one territory card a turn, and earlier spice stays
cites:
  - spice-blow.draw: rulebook p8
  - spice-blow.territory: rulebook p8
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  deal:
    spice: [hagga-basin, habbanya-ridge-flat]
steps:
  - until: charity
  - expect:
      public:
        board.hagga-basin@13.spice: 6
        board.hagga-basin@12.spice: 0
        board.habbanya-ridge-flat.spice: 0
        discards: {spice-a: hagga-basin, spice-b: none, spice-cards: [hagga-basin]}
  - until: {turn: 2, phase: charity}
  - expect:
      public:
        board.hagga-basin.spice: 6
        board.habbanya-ridge-flat@18.spice: 10
        discards: {spice-a: habbanya-ridge-flat, spice-cards: [hagga-basin, habbanya-ridge-flat]}
