title: When every card left is named for later, a draw left open takes one of which there is a spare copy
cites:
  - components.spice-deck
  - spice-blow.worm-redraw: rulebook p8
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, fremen: 17}  # with the Fremen, the storm deck is used under any ruling
  deal:
    # Seven turns use the other fourteen territories, and leave the Great Flat and six worms.
    spice: [any, any, any, any, any, any, any, any, any, any, any, any, any, any, any, the-great-flat, shai-hulud]
steps:
  - until: {turn: 8, prompt: nexus}
  - expect:
      public: {discards.spice-a: the-great-flat, board.the-great-flat.spice: 10}
  - emperor done
  - atreides done
  - fremen done
  - expect:
      public: {turn: 8, prompt.name: nexus}  # pile B has a worm too
