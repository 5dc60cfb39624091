title: Thumper calls a worm though all six worm cards are discarded
cites:
  - thumper.no-card
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [thumper]}
    spice: [old-gap, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, hagga-basin, broken-land]
steps:
  - until: {turn: 2, prompt: nexus}
  - until: {turn: 3, phase: spice-blow}
  - emperor thumper
  - expect:
      public: {prompt.name: nexus, board.hagga-basin.spice: 0, board.broken-land.spice: 8}
