title: A worm drawn first from a new deck has nowhere to strike, but still brings a Nexus
notes: Rests on the option everything of the open question spice-reshuffle.
cites:
  - spice-blow.double-reshuffle
  - decks.reshuffle: rulebook p6
from: ../openings/spice-deck-has-one-card-left.yaml
deal:
  spice: [the-great-flat, shai-hulud, red-chasm]
steps:
  - until: {prompt: nexus}
  - expect:
      public:
        board.the-great-flat.spice: 10
        board.habbanya-ridge-flat.spice: 10
        board.red-chasm.spice: 8
        discards.spice-cards: [shai-hulud, red-chasm]
