title: Under seen-then-hidden only the top card of each spice pile can be seen, even by the Atreides
cites:
  - secrecy.spice-discards
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  rulings: {spice-discard-visibility: seen-then-hidden}
  deal:
    spice: [red-chasm, old-gap, hagga-basin, south-mesa]
    storm: [2]
steps:
  - until: {turn: 2, phase: charity}
  - expect:
      public: {discards: {spice-a: hagga-basin, spice-b: south-mesa, spice-cards: [hagga-basin, south-mesa]}}
      atreides: {discards.spice-cards: [hagga-basin, south-mesa]}
