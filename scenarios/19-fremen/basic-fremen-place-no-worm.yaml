title: Basic Fremen cannot place a second worm
cites:
  - spice-blow.consecutive-worms: rulebook p8
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [red-chasm, shai-hulud, shai-hulud, old-gap]
steps:
  - until: {turn: 2, phase: spice-blow}
  - fremen send-worm: basin
    refused: [fremen.extra-worms, game.mode]
  - until: {prompt: nexus}
  - expect:
      public: {board.old-gap.spice: 6}
