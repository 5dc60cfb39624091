title: Pile A's newest card goes into the new deck too, and blows again on top of its own spice
cites:
  - spice-blow.double-reshuffle
  - spice-blow.territory: rulebook p8
  - decks.reshuffle: rulebook p6
from: ../openings/spice-deck-has-one-card-left.yaml
deal:
  spice: [the-great-flat, the-great-flat]
steps:
  - until: charity
  - expect:
      public:
        board.the-great-flat@15.spice: 20
        discards: {spice-a: none, spice-b: the-great-flat, spice-cards: [the-great-flat]}
