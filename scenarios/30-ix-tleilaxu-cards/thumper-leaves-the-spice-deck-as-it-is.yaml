title: Thumper takes no spice card and adds none, so the card that the Atreides foresaw is the next one drawn
cites:
  - thumper.no-card
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [thumper]}
    spice: [old-gap, hagga-basin, broken-land]
steps:
  - until: {phase: shipment, faction: atreides}
  - expect:
      atreides: {next-spice: hagga-basin}
  - until: {turn: 2, phase: spice-blow}
  - emperor thumper
  - until: {prompt: nexus}
branches:
  the cards come in their order:
    - expect:
        public: {discards.spice-a: hagga-basin, board.hagga-basin.spice: 6, board.broken-land.spice: 0}
    - until: {turn: 3, phase: charity}
    - expect:
        public: {discards.spice-a: broken-land}
  no worm card is discarded:
    - expect:
        public: {discards.spice-cards: [old-gap, hagga-basin]}
