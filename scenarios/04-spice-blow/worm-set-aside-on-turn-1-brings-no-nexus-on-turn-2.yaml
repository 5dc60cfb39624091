title: A worm set aside on turn 1 brings no Nexus on turn 2
cites:
  - spice-blow.first-turn-worms: rulebook p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    spice: [shai-hulud, shai-hulud, the-great-flat]
steps:
  - until: spice-blow
  - fremen ally: emperor
    refused: alliance.only-at-nexus
  - until: charity
  - expect:
      public: {board.the-great-flat.spice: 10}
  - until: {turn: 2, phase: charity}
  - expect:
      public: {board.the-great-flat.spice: 10}
      fremen: {ally: none}
