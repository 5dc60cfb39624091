title: Under keep-top-territory pile A's top card stays out of the new spice deck, and the next worm on that pile strikes there
cites:
  - decks.reshuffle: rulebook p6
  - spice-blow.worm-location: rulebook p8
from: ../openings/spice-deck-has-one-card-left.yaml
rulings: {spice-reshuffle: keep-top-territory}
deal:
  spice: [the-great-flat, shai-hulud, red-chasm, shai-hulud, south-mesa]
  storm: [1]
steps:
  - until: {prompt: nexus}
  - expect:
      public:
        board.the-great-flat.spice: 10
        board.habbanya-ridge-flat.spice: 10  # pile B kept nothing, so its worm had no target
        discards: {spice-a: the-great-flat, spice-b: red-chasm}
  - until: {turn: 9, prompt: nexus}
  - expect:
      public: {board.the-great-flat.spice: 0, discards.spice-a: south-mesa}
