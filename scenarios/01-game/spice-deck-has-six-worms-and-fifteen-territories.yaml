title: The twenty-first spice card is the last before the discards are shuffled
cites:
  - components.spice-deck
  - decks.reshuffle: rulebook p6
  - spice-blow.double-reshuffle
from: ../openings/spice-deck-has-one-card-left.yaml
deal:
  spice: [the-great-flat, habbanya-ridge-flat]
steps:
  - until: charity
  # Pile B's own top card was shuffled in and came up again.
  - expect:
      public:
        board.the-great-flat@15.spice: 10
        board.habbanya-ridge-flat@18.spice: 20
        discards: {spice-a: none, spice-b: habbanya-ridge-flat, spice-cards: [habbanya-ridge-flat]}
